#pragma once

#include "client/audio/orders.hpp"
#include "client/audio/warnings.hpp"

namespace sz {

/// Decides what one cockpit hears, and writes it as orders. A sound that the content lacks is left out.
class Listener {
public:
    explicit Listener(std::shared_ptr<const Content> content) : content_{std::move(content)} {}

    void set_content(std::shared_ptr<const Content> content) { content_ = std::move(content); }

    /// A scene of any other content is ignored, as its references would mean other things.
    void hear(const Scene& scene, Orders& orders);
    void play_title(Orders& orders) const;
    void play(MenuSound sound, Orders& orders) const;

private:
    void choose_music(const Run& run, Orders& orders) const;
    void hear(const Happening& happening, const Scene& scene, Orders& orders) const;
    void warn(const Scene& scene, Orders& orders);
    void order(std::optional<SoundRef> sound, Playing playing, Orders& orders) const;
    [[nodiscard]] std::optional<SoundRef> named(std::string_view name) const;

    std::shared_ptr<const Content> content_;
    LowAlarm shield_alarm_;
    LowAlarm hull_alarm_;
    ThreatAlarm threat_alarm_;
};

}  // namespace sz
