#pragma once

#include "client/audio/audio.hpp"
#include "client/splice/datum.hpp"
#include "client/studio/controls.hpp"
#include "client/studio/projector.hpp"
#include "client/studio/rehearsal.hpp"
#include "client/view/solids.hpp"

namespace sz::studio {

/// Shows and sounds a definition with the game's own view, mixer and simulation.
class Previews {
public:
    /// `glyphs` must outlive it.
    Previews(GlyphSource& glyphs, Volumes volumes) : canvas_{glyphs}, volumes_{volumes} {}

    /// Call it in each frame, before the rest. It starts afresh when anything differs from the last time.
    void prepare(const std::shared_ptr<const Content>& content, const KeyPath& definition);
    /// Gives up the speakers until the next `prepare`.
    void fall_silent();

    /// For a stage or a boss, and otherwise null.
    [[nodiscard]] const Rehearsal* rehearsal() const { return rehearsal_.get(); }
    void show_rehearsal(float height);
    /// A mesh or an enemy, on a turntable.
    void show_model();
    void show_sky();
    void show_sound();
    void show_song();

    Playhead playhead;

private:
    void stage_the_subject(Content& content);
    Canvas& begin_picture(glm::vec2 size);
    void end_picture(glm::vec2 size);
    void choose_cast();
    [[nodiscard]] Scene empty_scene() const;

    Canvas canvas_;
    Volumes volumes_;
    std::shared_ptr<const Picture> picture_;
    std::shared_ptr<Picture> drawing_;
    std::optional<Audio> audio_;

    std::shared_ptr<const Content> source_;
    KeyPath definition_;
    std::shared_ptr<const Content> staged_;  ///< The source, with the subject put where the game would show it.
    std::optional<Projector> projector_;
    std::optional<Sculptures> sculptures_;
    std::unique_ptr<Rehearsal> rehearsal_;
    Cast cast_;
    bool instruments_ = false;
    bool muted_ = false;
    glm::vec2 turn_{0.6F, -0.35F};
    std::vector<float> peaks_;
    bool boss_form_ = false;
};

}  // namespace sz::studio
