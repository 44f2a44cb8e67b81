// Every screen, at every shape of window and size of text, with a usual crew and with the worst.

#include <set>

#include "client/screens/parts.hpp"
#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"

namespace sz {
namespace {

struct Exhibit {
    std::string name;
    Screen screen;
    Phase phase = Phase::lobby;
    std::optional<MenuKey> key;  ///< Pressed beforehand, this many times.
    int presses = 0;
};

/// A room with everything in it that a screen can show.
class Showroom {
public:
    explicit Showroom(bool crowded, Display window = unseen_display()) : display{std::move(window)} {
        const auto name = [&](int i, std::string_view usual, std::size_t most) {
            return crowded ? std::string(most - 1, 'W') + static_cast<char>('a' + i) : std::string{usual};
        };
        auto& client = match.client(0);
        match.play_for(12s);
        state = *client.confirmed();
        state.run.score = crowded ? score_limit : 248'150;
        state.run.medal = Medal::silver;
        state.run.medals = {0, 1, 2};
        state.run.level = 3;
        state.run.deadline = state.tick + 12s;
        const auto ship = *state.crew[Seat{}];
        state.crew = {};
        for (int i = 0; i < (crowded ? max_seats + max_spectators : 4); ++i) {
            const auto seat = i < max_seats ? std::optional{from_raw<Seat>(i)} : std::nullopt;
            roster.members.push_back(
                {from_raw<MemberId>(i),
                 name(i, words("Vega", "Okapi", "\u041c\u043e\u043b\u044c", "Kestrel")[i % 4], max_pilot_name_bytes),
                 seat, i == 3, i == 5, i == 1, crowded ? 3 : 0});
            if (seat) {
                const int big = crowded ? 99'999 : 0;
                (state.crew[*seat] = ship)->record = {big + 212 - 30 * i,
                                                      big * 999 + 91'000 - 17'000 * i,
                                                      big + 3 * i,
                                                      big + 9 + i,
                                                      big + 14 - i,
                                                      i,
                                                      4 / (i + 1),
                                                      i,
                                                      0,
                                                      i % 2};
            }
            chat.add({roster.members.back().id, name(i, "Bomb the one on the left, I will cover you.", max_chat_bytes)},
                     roster, match.now);
        }
        chat.add({std::nullopt, "Okapi has joined."}, roster, match.now);
        state.crew[Seat{}]->offer = {UpgradeRef{0}, UpgradeRef{6}, UpgradeRef{7}};
        state.crew[Seat{}]->offer_ends = state.tick + 14s;
        roster.leader = MemberId{};
        roster.is_private = !crowded;
        roster.standing = crowded ? Standing{Practice::crew_changed, score_limit} : Standing{Practice::bookmark};
        state.run.lesson = crowded;
        services.router = {.problem = "it has no public address, so the router beyond it must forward the port too"};
        for (int i = 0; i < (crowded ? 9 : 2); ++i) {
            lan.push_back({{from_raw<Ip>(0xc0a80114 + i)},
                           {.name = name(i, "Okapi's game", max_server_name_bytes),
                            .players = 3,
                            .max_players = 8,
                            .password = i == 1},
                           4ms,
                           true});
        }
        const auto& setup = state.run.setup;
        scores = {.board = {game_content().name(setup.mode), game_content().name(setup.difficulty),
                            crowded ? max_seats - 1 : 3},
                  .yours = {31, 9, crowded ? score_limit : 5210, state.run.score},
                  .earlier_rules = 1,
                  .first_release = crowded};
        for (int i = 0; i < (crowded ? board_size : 6); ++i) {
            scores.best.push_back({state.run.score - i * std::int64_t{19'310},
                                   name(i, "Vega, Okapi, Kestrel", max_crew_names_bytes), crowded ? level_limit : 5 - i,
                                   i == 0, 1'800'000'000});
        }
        std::filesystem::create_directory(replay_folder(folder.path()));
        for (int i = 0; i < (crowded ? 7 : 2); ++i) {
            std::filesystem::copy(sample_replay(),
                                  replay_folder(folder.path()) /
                                      (name(i, words("20300101-120000-0001-abcd", "Best run")[i % 2], 80) + ".szr"));
        }
        profile.settings.picture.network_overlay = true;
        profile.progress.reach(game_content().name(game_content()[game_content().rules.mode].stages.at(0)),
                               Medal::gold);
        profile.progress.reach(game_content().name(game_content()[game_content().rules.mode].stages.at(1)));
    }

    [[nodiscard]] std::vector<Exhibit> exhibits() const {
        const Destination there{.purpose = Purpose::guest, .address = {"play.example.org", default_port, "den"}};
        const auto key = sha256(bytes_of("key"));
        std::vector<Exhibit> all{
            {"title", title_screen()},
            {"title-saved", title_screen()},
            {"lobby-vote", lobby_screen()},
            {"waiting", play_screen(), Phase::flying},
            {"continue", sectors_screen()},
            {"join", join_screen()},
            {"join-empty", join_screen()},
            {"host", host_screen()},
            {"replays", replays_screen()},
            {"credits", credits_screen()},
            {"rebind", rebind_screen(Action::bomb, "B", false)},
            {"connecting", connecting_screen("play.example.org", Approach::calling)},
            {"link", link_screen(there)},
            {"password", ending_screen(there, {.refusal = Refusal::wrong_password}, {})},
            {"key", ending_screen(there, {.offered_key = sha256(key)}, key)},
            {"refused",
             ending_screen(there, {.message = "you are banned from this server until 2030-01-01 12:00 UTC: ramming"},
                           {})},
            {"lobby", lobby_screen()},
            {"crew", crew_screen()},
            {"leaderboard", leaderboard_screen()},
            {"play", play_screen(), Phase::flying},
            {"interlude", play_screen(), Phase::interlude},
            {"chat", chat_screen(true), Phase::flying},
            {"chat-page", chat_screen(false)},
            {"pause", pause_screen(), Phase::flying},
            {"upgrades", upgrades_screen(), Phase::interlude},
            {"results", results_screen(), Phase::won}};
        for (int tab = 0; tab < 5; ++tab) {
            all.push_back({fmt::format("options-{}", tab), options_screen(), Phase::lobby, MenuKey::next, tab});
        }
        return all;
    }

    [[nodiscard]] RoomView room() {
        return {game_content(),
                state,
                roster,
                MemberId{},
                chat,
                match.client(0).link_history(),
                match.player(0).scene,
                Purpose::host,
                invite_to(*services.start_server({}).value()),
                &scores};
    }

    /// Runs one frame of it, over whatever the canvas holds. Gives its targets.
    std::vector<Target> run(Exhibit& exhibit, const Input& input) {
        state.run.phase = exhibit.phase;
        services.on_lan = exhibit.name == "join" ? lan : std::vector<FoundServer>{};
        roster.resuming = exhibit.name == "waiting" ? std::optional{Resuming{1, 3}} : std::nullopt;
        roster.proposal =
            exhibit.name == "lobby-vote" ? std::optional{Proposal::of(state.run.setup, 1, 3)} : std::nullopt;
        const std::array<ContinuableRun, 2> saved{
            {{Purpose::solo, "campaign", "storm", state.run.score}, {Purpose::host}}};
        const auto here = room();
        Ui ui{canvas, input, exhibit.screen.focus, static_cast<float>(profile.settings.picture.text_size) / 100, 1};
        Context context{ui,
                        input,
                        match.now,
                        profile,
                        game_content(),
                        services,
                        roster.members[0].name,
                        &here,
                        exhibit.screen.in_cockpit,
                        std::span{saved}.first(exhibit.name == "title-saved" ? 2 : 0)};
        exhibit.screen.run(context);
        ui.finish();
        return ui.targets();
    }

    void prepare(Exhibit& exhibit, glm::ivec2 size) {
        for (; exhibit.presses > 0; --exhibit.presses) {
            run(exhibit, {.key = exhibit.key});
        }
        canvas.begin(size);
    }

    TemporaryFolder folder;
    Display display;
    Canvas canvas{display.glyphs()};
    Match match{{.pilots = 1, .link = reference_bad_link, .scenes = true}};
    FakeServices services{match};
    Profile profile{folder.path(), spell_control};
    State state;
    Roster roster;
    ChatLog chat;
    Scores scores;
    std::vector<FoundServer> lan;
};

std::vector<std::string> layout_faults(const DrawList& list, const std::vector<Target>& targets) {
    std::vector<std::string> faults;
    const Box frame{0, 0, list.size.x, list.size.y};
    for (auto text = list.texts.begin(); text != list.texts.end(); ++text) {
        // Only what a stranger has made as wide as can be may end in an ellipsis.
        if (!frame.holds(text->box) || (text->shortened && !text->text.contains("WW"))) {
            faults.push_back("cut off: " + text->text);
        }
        for (auto other = list.texts.begin(); other != text; ++other) {
            if (text->box.grown(-0.1F).overlaps(other->box)) {
                faults.push_back(fmt::format("{} overlaps {}", text->text, other->text));
            }
        }
    }
    for (auto target = targets.begin(); target != targets.end(); ++target) {
        const auto clashes = [&](const Target& other) {
            return other.id == target->id || other.box.overlaps(target->box);
        };
        if (!frame.holds(target->box) || std::any_of(targets.begin(), target, clashes)) {
            faults.push_back("misplaced: " + target->id);
        }
    }
    return faults;
}

}  // namespace

TEST_CASE("no text or button overlaps another or is cut off") {
    const bool crowded = GENERATE(false, true);
    Showroom showroom{crowded};
    for (const glm::ivec2 window :
         {glm::ivec2{1280, 720}, {1024, 768}, {2560, 1080}, {5120, 1440}, {1280, 1024}, {480, 854}, {960, 1080}}) {
        SDL_SetWindowSize(showroom.display.window(), window.x, window.y);
        const auto size = showroom.display.pixel_size();
        REQUIRE(size.x == window.x);
        for (const int text_size : {80, 100, 150}) {
            showroom.profile.settings.picture.text_size = text_size;
            for (const auto device : {Device::keyboard, Device::gamepad}) {
                for (auto& exhibit : showroom.exhibits()) {
                    CAPTURE(crowded, window.x, window.y, text_size, device, exhibit.name);
                    showroom.prepare(exhibit, size);
                    const auto targets = showroom.run(exhibit, {.device = device});
                    CHECK_FALSE(showroom.canvas.list().texts.empty());
                    const auto faults = layout_faults(showroom.canvas.list(), targets);
                    CAPTURE(faults);
                    CHECK(faults.empty());
                }
            }
        }
    }
}

TEST_CASE("a long caption keeps clear of the panels at the sides of the cockpit") {
    const auto content = content_with(fmt::format(R"(
        [stage.wordy]
        title = "{}"
        sky = "dawn"
        song = "dawn"
        step = [{{ say = "{}" }}])",
                                                  std::string(40, 'W'), std::string(160, 'W')));
    Scene scene{.content = &content, .seconds = 1, .cues = {{content.find<Table::stage>("wordy").value(), 0, Tick{}}}};
    scene.run = {.phase = Phase::flying, .setup = default_setup(content), .stage = scene.cues[0].stage};
    CockpitView view{content};
    Showroom showroom{false};
    for (const glm::ivec2 size : {glm::ivec2{1280, 720}, {1024, 768}, {2560, 1080}}) {
        for (const int text_size : {100, 150}) {
            auto& settings = showroom.profile.settings;
            settings.picture.text_size = text_size;
            Exhibit play{"play", play_screen(), Phase::flying};
            showroom.prepare(play, size);
            auto options = view_options(settings, Device::keyboard);
            options.side_margin = side_panels_margin(Painter{showroom.canvas}.frame(), settings, showroom.room());
            view.draw(showroom.canvas, scene, options);
            showroom.run(play, {});

            auto faults = layout_faults(showroom.canvas.list(), {});
            CAPTURE(size.x, text_size, faults);
            CHECK(faults.empty());
        }
    }
}

TEST_CASE("the four arrows reach every button of every screen") {
    Showroom showroom{GENERATE(false, true)};
    for (auto& exhibit : showroom.exhibits()) {
        showroom.prepare(exhibit, {1280, 720});
        const auto targets = showroom.run(exhibit, {.device = Device::gamepad});
        std::set<std::string> reached{exhibit.screen.focus.target.id};
        for (std::vector frontier{exhibit.screen.focus}; !frontier.empty();) {
            const auto from = frontier.back();
            frontier.pop_back();
            for (const auto key : {MenuKey::up, MenuKey::down, MenuKey::left, MenuKey::right}) {
                auto trial = exhibit;
                trial.screen.focus = from;
                showroom.canvas.begin({1280, 720});
                showroom.run(trial, {.device = Device::gamepad, .key = key});
                if (reached.insert(trial.screen.focus.target.id).second) {
                    frontier.push_back(trial.screen.focus);
                }
            }
        }
        for (const auto& target : targets) {
            CAPTURE(exhibit.name, target.id);
            CHECK(reached.contains(target.id));
        }
    }
}

TEST_CASE("pictures of every screen are written to the folder gallery", "[.gallery]") {
    const auto [width, height, crowded] = GENERATE(
        table<int, int, bool>({{1280, 720, false}, {1024, 768, true}, {2560, 1080, false}, {480, 854, false}}));
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    Showroom showroom{crowded, Display::open({.size = {width, height}}).value()};
    showroom.profile.settings.picture.text_size = crowded ? 150 : 100;
    CockpitView view{*showroom.match.client(0).content()};
    for (auto& exhibit : showroom.exhibits()) {
        auto options = view_options(showroom.profile.settings, Device::keyboard);
        options.instruments = exhibit.screen.in_cockpit;
        showroom.prepare(exhibit, showroom.display.pixel_size());
        view.draw(showroom.canvas, *showroom.match.player(0).scene, options);
        showroom.run(exhibit, {.device = Device::mouse});
        CHECK(showroom.display.save_png(showroom.canvas.list(), fmt::format("gallery/{}-{}.png", width, exhibit.name)));
    }
}

}  // namespace sz
