#include "server/ops/log.hpp"

#include <fmt/chrono.h>
#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/secure/keys.hpp"
#include "server/ops/status.hpp"

namespace sz {

struct Log::Writer {
    std::shared_ptr<spdlog::details::thread_pool> queue = std::make_shared<spdlog::details::thread_pool>(2048, 1);
    std::shared_ptr<spdlog::logger> logger = std::make_shared<spdlog::async_logger>(
        "", std::make_shared<spdlog::sinks::stdout_sink_st>(), queue, spdlog::async_overflow_policy::overrun_oldest);
};

Log::Log(LogFormat format) : format_{format}, writer_{std::make_shared<Writer>()} {
    writer_->logger->set_pattern("%v");
}

void Log::write(std::string_view level, std::string_view event, const Fields& fields) const {
    const auto time = date_text(wall_now());
    Json line{{"time", time}, {"level", level}, {"event", event}};
    auto text = fmt::format("{} {:7} {}", time, level, event);
    for (const auto& [name, value] : fields) {
        auto& json = line[std::string{name}] = std::visit([](const auto& each) { return Json(each); }, value);
        text += fmt::format(" {}={}", name, text_of(json));
    }
    writer_->logger->info(format_ == LogFormat::json ? text_of(line) : text);
}

void Log::news(const News& item, bool with_chat) const {
    if (const auto* result = std::get_if<RunResult>(&item)) {
        const auto& board = result->board;
        Fields fields{{"room", result->room},
                      {"mode", board.mode},
                      {"difficulty", board.difficulty},
                      {"crew_size", board.crew_size},
                      {"wingmates", board.wingmates},
                      {"rules", board.rules},
                      {"score", result->score},
                      {"won", result->won},
                      {"stages_cleared", result->stages_cleared},
                      {"stage", result->stage},
                      {"seconds", result->duration / 1s},
                      {"crew", crew_names(*result)}};
        std::string keys;
        for (const auto& pilot : result->pilots) {
            keys += (keys.empty() ? "" : " ") + key_text(pilot.key);
        }
        fields.emplace_back("keys", keys);
        if (result->practice) {
            fields.emplace_back("reason", std::string{name_of(*result->practice)});
        }
        info(result->practice ? "practice" : "result", fields);
    } else if (const auto* room = std::get_if<RoomNews>(&item)) {
        const bool exact = room->what == RoomNews::What::room_saved || room->what == RoomNews::What::room_restored;
        write(exact ? "info" : "warning", name_of(room->what),
              {{"room", room->room},
               {"stage", room->stage},
               {"score", room->score},
               {"tick", number_of(room->tick)},
               {"hash", fmt::format("{:016x}", room->hash)}});
    } else if (const auto* player = std::get_if<PlayerNews>(&item);
               player != nullptr && (with_chat || player->what != PlayerNews::What::said)) {
        Fields fields{{"id", to_raw(player->id)},
                      {"name", player->name},
                      {"room", player->room},
                      {"address", to_string(player->endpoint)},
                      {"key", key_text(player->key)}};
        if (!player->detail.empty()) {
            fields.emplace_back(player->what == PlayerNews::What::said ? "text" : "reason", player->detail);
        }
        info(name_of(player->what), fields);
    }
}

}  // namespace sz
