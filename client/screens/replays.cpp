#include <fmt/chrono.h>

#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"
#include "common/base/text.hpp"
#include "common/replay/replay.hpp"
#include "common/replay/shelf.hpp"

namespace sz {
namespace {

struct ReplaySummary {
    std::string flight;
    std::string figures;
};

struct ReplayListing {
    std::filesystem::path path;
    std::filesystem::file_time_type written;
    std::string caption;                           ///< When it was flown, or the name that the player gave it.
    std::optional<Result<ReplaySummary>> summary;  ///< Read when the row is first shown.
};

/// Newest first.
std::vector<ReplayListing> find_replays(const std::filesystem::path& folder) {
    const auto not_renamed = ReplayShelf::list(folder);
    std::vector<ReplayListing> listings;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}; !error && entry != end(entry);
         entry.increment(error)) {
        const auto& path = entry->path();
        std::error_code gone;
        const auto written = entry->last_write_time(gone);
        if (gone || path.extension() != replay_extension) {
            continue;
        }
        const auto time = std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(written));
        listings.push_back({path, written,
                            std::ranges::count(not_renamed, path) > 0
                                ? fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(time))
                                : clean_text(path.stem().string(), 100)});
    }
    std::ranges::sort(listings, std::greater{},
                      [](const ReplayListing& each) { return std::tie(each.written, each.path); });
    return listings;
}

Result<ReplaySummary> summarise_replay(const std::filesystem::path& path) {
    auto replay = Replay::open(path);
    const auto last = replay ? replay->read(replay->reel_count() - 1) : std::unexpected{replay.error()};
    if (!last) {
        return std::unexpected{last.error()};
    }
    const auto& content = replay->content();
    const auto& run = last->samples.empty() ? last->start.run : last->samples.back().run;
    const auto seconds = std::chrono::round<std::chrono::seconds>(replay->end() - replay->start()).count();
    return ReplaySummary{
        fmt::format("{}, {}", content[run.setup.mode].title, content[run.setup.difficulty].title),
        fmt::format("{} points  \u00b7  {}:{:02}", with_commas(run.score), seconds / 60, seconds % 60)};
}

void list_replay(Context& context, Box row, ReplayListing& listing) {
    auto& ui = context.ui;
    if (!listing.summary) {
        listing.summary = summarise_replay(listing.path);
    }
    const auto& summary = *listing.summary;
    if (ui.plate(row, listing.path.filename().string())) {
        if (summary) {
            context.requests.replay = listing.path;
            context.close();
        } else {
            context.open(dialog_screen(unplayable_replay(summary.error())));
        }
    }
    row = inset(row, 16, 5);
    ui.label(cut_right(row, 290), summary ? summary->figures : "",
             {.size = 16, .colour = inks::cyan, .align = Align::right});
    ui.label(cut_top(row, 28, 0), summary ? summary->flight : "Cannot be played",
             {.size = 19, .colour = summary ? inks::white : inks::orange});
    ui.label(row, listing.caption, {.size = 13, .colour = inks::label});
}

struct ReplaysScreen {
    std::optional<std::vector<ReplayListing>> listings;
    int page = 0;

    void operator()(Context& context) {
        auto& ui = context.ui;
        if (!listings) {
            listings = find_replays(replay_folder(context.profile.folder()));
        }
        auto area = ui.page("Replays");
        const auto back = narrowed(cut_bottom(area, row_height, 14), 300);
        if (listings->empty()) {
            ui.label(ui.section(area, ""), "No replays yet. Your last ten runs will be kept here.",
                     {.size = 20, .colour = inks::faint, .align = Align::centre});
        } else {
            paged_list(context, area, listings->size(), page,
                       [&](const Box& row, std::size_t index) { list_replay(context, row, (*listings)[index]); });
        }
        if (ui.back_button(back)) {
            context.close();
        }
    }
};

}  // namespace

Dialog unplayable_replay(std::string cause) {
    return {.title = "This replay cannot be played", .text = std::move(cause)};
}

Screen replays_screen() {
    return {"Replays", ReplaysScreen{}};
}

}  // namespace sz
