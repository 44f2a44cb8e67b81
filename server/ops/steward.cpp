#include "server/ops/steward.hpp"

#include "common/os/files.hpp"
#include "server/ops/policy_files.hpp"

namespace sz {

void warn_of_content(const ServerSettings& settings, const Log& log) {
    for (const auto& warning : content_warnings(settings)) {
        log.warn("content", {{"cause", warning}});
    }
}

Steward::Steward(SettingSources sources, ServerSettings settings, Policy policy, GameThread& game, Store& store,
                 const Log& log)
    : sources_{std::move(sources)},
      game_{game},
      log_{log},
      seats_{seats_opened_for(policy)},
      shelf_{std::make_shared<ReplayShelf>(
          settings.data_dir / "replays",
          ReplayShelf::Limits{.bytes = static_cast<std::uintmax_t>(settings.record_limit_mb) << 20},
          [&log](const std::string& cause) { log.warn("replay_ended", {{"cause", cause}}); })},
      settings_{std::move(settings)},
      policy_{std::move(policy)},
      stored_bans_{store},
      log_chat_{settings_.log_chat},
      follower_{[this, seen = bans_text()](const std::stop_token& stop) { follow_bans(stop, seen); }} {}

ServerSettings Steward::settings() const {
    const std::scoped_lock lock{mutex_};
    return settings_;
}

Result<std::vector<Ban>> Steward::bans() {
    const std::scoped_lock lock{mutex_};
    auto all = stored_bans_.list(wall_now());
    if (all) {
        std::ranges::copy(policy_.bans, std::back_inserter(*all));
    }
    return all;
}

Result<std::int64_t> Steward::add_ban(const Ban& ban) {
    const std::scoped_lock lock{mutex_};
    const auto id = stored_bans_.add(ban);
    if (const auto published = publish(); !published) {
        return std::unexpected{published.error()};
    }
    return id ? id : failure("the ban holds, but is not stored yet, and the server will keep trying: {}", id.error());
}

Result<std::vector<Ban>> Steward::lift_bans(const std::string& which) {
    const std::scoped_lock lock{mutex_};
    const auto chosen = [&](const Ban& ban) {
        return (ban.id > 0 && std::to_string(ban.id) == which) || (ban.key && key_text(*ban.key) == which) ||
               (ban.ip && to_string(*ban.ip) == which);
    };
    auto lifted = stored_bans_.lift(chosen, wall_now());
    if (lifted && lifted->empty()) {
        return std::ranges::any_of(policy_.bans, chosen)
                   ? failure("that ban comes from {}; remove its line there", settings_.bans_file.string())
                   : failure("no ban has the id, key or address '{}'; see 'admin bans'", clean_text(which, 60));
    }
    if (const auto published = lifted ? publish() : std::unexpected{lifted.error()}; !published) {
        return std::unexpected{published.error()};
    }
    for (const auto& ban : *lifted) {
        log_.info("unbanned", {{"ban", ban.id}});
    }
    const auto stored = store_bans();
    if (!stored && std::ranges::any_of(*lifted, [](const Ban& ban) { return ban.id > 0; })) {
        return failure("the ban is lifted, but that is not stored yet, and the server will keep trying: {}",
                       stored.error());
    }
    return lifted;
}

Result<> Steward::store_bans() {
    const std::scoped_lock lock{mutex_};
    return stored_bans_.flush();
}

Result<> Steward::publish() {
    const std::scoped_lock lock{mutex_};
    auto all_bans = bans();
    if (!all_bans) {
        return std::unexpected{all_bans.error()};
    }
    auto policy = policy_;
    policy.bans = std::move(*all_bans);
    if (settings_.record) {
        policy.record = [shelf = shelf_](ReplayHeader header, const State& start) {
            return shelf->record(std::move(header), start);
        };
    }
    game_.post([next = std::move(policy)](Server& server) mutable { server.set_policy(std::move(next)); });
    return {};
}

Result<std::vector<std::string>> Steward::reload() {
    const std::scoped_lock lock{mutex_};
    const auto failed = [&](const std::string& cause) {
        log_.warn("reload_failed", {{"cause", cause}});
        return failure("{} (the old settings stay)", cause);
    };
    auto settings = load_settings(sources_);
    if (!settings) {
        return failed(settings.error());
    }
    std::vector<std::string> pending;
    for (const auto& setting : all_settings()) {
        const bool outgrown = setting.name == "max_players" && settings->max_players > seats_;
        if ((!setting.reloads || outgrown) && setting.restore(*settings, settings_)) {
            pending.emplace_back(setting.name);
        }
    }
    auto policy = load_policy(*settings);
    if (!policy) {
        return failed(policy.error());
    }
    policy->checkpoints = policy_.checkpoints;
    std::swap(settings_, *settings);
    std::swap(policy_, *policy);
    if (const auto published = publish(); !published) {
        settings_ = std::move(*settings);
        policy_ = std::move(*policy);
        return failed(published.error());
    }
    log_chat_ = settings_.log_chat;
    log_.info("reloaded");
    warn_of_content(settings_, log_);
    for (const auto& name : pending) {
        log_.warn("needs_restart", {{"setting", name}});
    }
    return pending;
}

std::string Steward::bans_text() const {
    const auto path = settings().bans_file;
    return path.empty() ? "" : read_file(path, std::size_t{4} << 20).value_or("");
}

/// Kubernetes swaps a mounted file for a new one, and sends no signal.
void Steward::follow_bans(const std::stop_token& stop, std::string seen) {
    while (sleep_unless_stopped(stop, 2s)) {
        std::ignore = store_bans();  // Whoever made the change has been told that it is waiting.
        if (auto text = bans_text(); text != seen) {
            seen = std::move(text);
            const std::scoped_lock lock{mutex_};
            auto listed = read_list_file(settings_.bans_file);
            policy_.bans = listed.value_or(policy_.bans);
            if (const auto done = listed ? publish() : std::unexpected{listed.error()}; !done) {
                log_.warn("reload_failed", {{"cause", done.error()}});
            }
        }
    }
}

}  // namespace sz
