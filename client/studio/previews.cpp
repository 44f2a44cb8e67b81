#include "client/studio/previews.hpp"

#include "client/audio/mixer.hpp"
#include "client/studio/song_chart.hpp"
#include "client/view/figure.hpp"

namespace sz::studio {
namespace {

/// Previews of sounds go out under this name, since the game asks for its effects by name.
constexpr MenuSound audition = MenuSound::chat;
constexpr int peaks_each_second = 100;

/// The loudness of a sound over time, until it has died away.
std::vector<float> peaks_of(const Sound& sound) {
    Mixer mixer;
    Orders orders;
    std::vector<float> samples(2 * sample_rate / peaks_each_second);
    orders.add({.sound = std::make_shared<const Sound>(sound)});
    mixer.obey(orders);
    std::vector<float> peaks;
    do {
        mixer.render(samples);
        peaks.push_back(std::ranges::max(samples));
    } while (peaks.size() < std::size_t{8} * peaks_each_second && (mixer.effect_voices() > 0 || peaks.back() > 0.002F));
    return peaks;
}

}  // namespace

void Previews::prepare(const std::shared_ptr<const Content>& content, const KeyPath& definition) {
    const bool same_subject = std::exchange(definition_, definition) == definition;
    if ((std::exchange(source_, content) != content || !same_subject || !audio_) && content) {
        if (!same_subject) {
            playhead = {.seconds = definition[0] == "boss" ? 3.0 : 0.0};
        }
        auto staged = *content;
        stage_the_subject(staged);
        sculptures_.reset();
        staged_ = rehearsal_ ? rehearsal_->content() : std::make_shared<const Content>(std::move(staged));
        projector_.emplace(staged_);
        sculptures_.emplace(*staged_);
        if (!audio_) {
            audio_.emplace(staged_, volumes_);
        }
        audio_->set_content(staged_);
        audio_->play_title();
        if (definition[0] == "sound") {
            audio_->play(audition);
        }
    }
    if (rehearsal_) {
        // A little in each frame, but at once as far as is being shown.
        const auto until = std::chrono::steady_clock::now() + 25ms;
        while (!rehearsal_->complete() &&
               (std::chrono::steady_clock::now() < until || rehearsal_->length() < playhead.seconds + 1)) {
            rehearsal_->extend(1s);
        }
    }
}

void Previews::stage_the_subject(Content& content) {
    const auto& section = definition_.front();
    const auto& name = definition_.back();
    auto& songs = std::get<Definitions<Song>>(content.tables);
    content.sounds.title = from_raw<SongRef>(std::ssize(songs));
    songs.push_back({});  // The title's music is silence here.
    auto& first_stage = std::get<Definitions<Stage>>(content.tables).front().value;
    rehearsal_.reset();
    peaks_.clear();
    if (const auto stage = content.find<Table::stage>(name); stage && section == "stage") {
        rehearsal_ = std::make_unique<Rehearsal>(content, *stage, cast_);
    } else if (const auto boss = content.find<Table::boss>(name); boss && section == "boss") {
        const auto fight = stage_only_the_fight(content, *boss, StageRef{0});
        rehearsal_ = std::make_unique<Rehearsal>(content, fight, cast_);
    } else if (const auto sound = content.find<Table::sound>(name); sound && section == "sound") {
        peaks_ = peaks_of(content[*sound]);
        auto& sounds = std::get<Definitions<Sound>>(content.tables);
        std::swap(sounds[sound->index].name,
                  sounds[content.find<Table::sound>(name_of(audition)).value_or(*sound).index].name);
    }
    first_stage.sky = content.find<Table::sky>(name).value_or(first_stage.sky);
    first_stage.song = content.find<Table::song>(name).value_or(first_stage.song);
}

void Previews::fall_silent() {
    audio_.reset();
    playhead.playing = false;
}

Scene Previews::empty_scene() const {
    return {
        .content = staged_.get(),
        .seconds = ImGui::GetTime(),
        .run = {
            .hull = 1, .max_hull = 1, .phase = Phase::flying, .setup = default_setup(*staged_), .stage = StageRef{0}}};
}

Canvas& Previews::begin_picture(glm::vec2 size) {
    const glm::ivec2 pixels = glm::max(size / ImGui::GetIO().FontGlobalScale, 16.0F);
    if (!drawing_ || drawing_->size != pixels) {
        picture_ = drawing_ = std::make_shared<Picture>(Picture{.size = pixels});
    }
    canvas_.begin(pixels);
    return canvas_;
}

void Previews::end_picture(glm::vec2 size) {
    auto& layer = drawing_->drawing = canvas_.list().world;
    const auto& overlay = canvas_.list().overlay;
    for (const auto& batch : overlay.batches) {
        layer.batches.push_back({batch.picture, batch.blend, batch.first_vertex + layer.vertices.size(),
                                 batch.first_index + layer.indices.size()});
    }
    std::ranges::copy(overlay.vertices, std::back_inserter(layer.vertices));
    std::ranges::copy(overlay.indices, std::back_inserter(layer.indices));
    ++drawing_->revision;
    const auto corner = vec(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("picture", im(glm::max(size, 16.0F)));
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner), ImGui::GetItemRectMax(), tone(well_ink));
    ImGui::GetWindowDrawList()->AddImage(texture_of(picture_), im(corner), ImGui::GetItemRectMax());
}

void Previews::show_rehearsal(float height) {
    if (!rehearsal_) {
        say("The simulation shows here once the problems are mended.", quiet_ink);
        return;
    }
    playhead.advance(ImGui::GetIO().DeltaTime, rehearsal_->length());
    const auto& scene = rehearsal_->scene_at(playhead.seconds);
    constexpr float side_panel = 136;
    const glm::vec2 size{std::floor(ImGui::GetContentRegionAvail().x - side_panel), std::floor(height)};
    projector_->draw(begin_picture(size), scene,
                     {.shake = false, .quality = Quality::medium, .instruments = instruments_});
    end_picture(size);
    playhead.playing && !muted_ ? audio_->hear(scene) : audio_->play_title();
    ImGui::SameLine();
    ImGui::BeginGroup();
    choose_cast();
    ImGui::TextDisabled("%zu hostiles\n%zu shots", scene.hostiles.size(), scene.shots.size());
    ImGui::EndGroup();
    playhead.controls(rehearsal_->length());
}

void Previews::choose_cast() {
    auto cast = cast_;
    std::vector<std::string> difficulties;
    for (const auto& each : staged_->all<Table::difficulty>()) {
        difficulties.push_back(each.name);
    }
    ImGui::PushItemWidth(-1);
    ImGui::SliderInt("##pilots", &cast.pilots, 1, max_seats, "Crew of %d", ImGuiSliderFlags_NoInput);
    if (auto name = staged_->name(rehearsal_->state().run.setup.difficulty);
        choose_name("##difficulty", name, difficulties)) {
        cast.difficulty = name;
    }
    ImGui::PopItemWidth();
    ImGui::Checkbox("They fight", &cast.fights);
    explain("Otherwise every enemy flies its whole course.");
    ImGui::Checkbox("Cockpit", &instruments_);
    ImGui::Checkbox("Mute", &muted_);
    if (std::exchange(cast_, cast) != cast) {
        source_.reset();
    }
}

void Previews::show_model() {
    const auto enemy =
        staged_ && definition_[0] == "enemy" ? staged_->find<Table::enemy>(definition_[1]) : std::nullopt;
    const auto mesh = enemy     ? (*staged_)[*enemy].model.mesh
                      : staged_ ? staged_->find<Table::mesh>(definition_[1])
                                : std::nullopt;
    if (!mesh) {
        return;
    }
    const auto& enemies = staged_->all<Table::enemy>();
    const auto wearer = enemy
                            ? enemies.begin() + enemy->index
                            : std::ranges::find(enemies, *mesh, [](const auto& each) { return each.value.model.mesh; });
    say(enemy ? "Drag to turn it. The circle is its hit volume." : "Drag to turn it.", quiet_ink);
    const auto size = glm::floor(vec(ImGui::GetContentRegionAvail()));
    auto& canvas = begin_picture(size);
    const auto scene = empty_scene();
    const ViewOptions options;
    const auto frame = canvas.list().size;
    const Moment now{scene, *staged_, options, detail_of(Quality::high), nullptr, {.centre = frame / 2.0F}, frame};
    const auto& sculpture = (*sculptures_)[*mesh];
    const float reach = enemy ? wearer->value.radius.as_float() / wearer->value.model.size.as_float() : 0;
    const Figure figure{.sculpture = &sculpture,
                        .position = now.camera.eye + glm::vec3{0, 0, 400},
                        .turn = rotation(MeshAxis::x, turn_.y) * rotation(MeshAxis::y, turn_.x),
                        .size = 0.2F * std::min(frame.x, frame.y) / std::max({sculpture.radius, reach, 0.1F}),
                        .colour = wearer != enemies.end() ? ink(wearer->value.model.colour.raw) : inks::cyan,
                        .clock = static_cast<float>(scene.seconds)};
    Painter painter{canvas};
    draw_figure(painter, now, figure);
    if (enemy) {
        painter.circle(frame / 2.0F, reach * figure.size * now.camera.project(figure.position).scale,
                       inks::green * 0.6F);
    }
    end_picture(size);
    turn_ -=
        ImGui::IsItemActive() ? vec(ImGui::GetIO().MouseDelta) * 0.01F : glm::vec2{ImGui::GetIO().DeltaTime * 0.3F, 0};
}

void Previews::show_sky() {
    if (staged_) {
        const auto room = vec(ImGui::GetContentRegionAvail());
        const auto size = glm::floor(glm::vec2{room.x, std::min(room.y, room.x * 9 / 16)});
        projector_->draw(begin_picture(size), empty_scene(), {.instruments = false});
        end_picture(size);
    }
}

void Previews::show_sound() {
    if (peaks_.empty()) {
        return;
    }
    if (action("Hear it", "Space") || key_pressed(SDLK_SPACE)) {
        audio_->play(audition);
    }
    ImGui::SameLine();
    say(fmt::format("{:.2f} s, with its echo. It also sounds after each change.",
                    static_cast<double>(peaks_.size()) / peaks_each_second),
        quiet_ink);
    ImGui::PlotHistogram("##peaks", peaks_.data(), static_cast<int>(peaks_.size()), 0, nullptr, 0, FLT_MAX,
                         {ImGui::GetContentRegionAvail().x, 240});
}

void Previews::show_song() {
    const auto song = staged_ ? staged_->find<Table::song>(definition_.back()) : std::nullopt;
    if (!song) {
        return;
    }
    if (action(playhead.playing ? "Stop" : "Hear it", "Space") || key_pressed(SDLK_SPACE)) {
        playhead.playing = !playhead.playing;
    }
    ImGui::SameLine();
    ImGui::Checkbox("In a boss fight", &boss_form_);
    const Arrangement arrangement{(*staged_)[*song], boss_form_};
    ImGui::SameLine(0, 18);
    say(fmt::format("It loops after {:.0f} s.", arrangement.sixteenths() * arrangement.sixteenth_seconds()), quiet_ink);
    draw_song_chart(arrangement);

    auto scene = empty_scene();
    scene.run.boss = boss_form_ && !staged_->all<Table::boss>().empty() ? std::optional{BossRef{0}} : std::nullopt;
    playhead.playing ? audio_->hear(scene) : audio_->play_title();
}

}  // namespace sz::studio
