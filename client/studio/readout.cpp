// Shows any part of a state by the fields that it lists in `serialize`.

#include "client/studio/controls.hpp"
#include "client/studio/world_overlay.hpp"

namespace sz::studio {
namespace {

/// The archive that makes a line of each field. What is absent is left out.
struct Readout {
    const Content& content;
    Tick now;

    template <class... Fields>
    void operator()(Fields... fields) {
        (show(fields.name, fields.value), ...);
    }

    static void line(std::string_view name, const std::string& value) {
        ImGui::TextDisabled("%.*s", static_cast<int>(name.size()), name.data());
        ImGui::SameLine(130);
        current_gui().need_glyphs(value);
        ImGui::TextUnformatted(value.c_str());
    }

    template <class T>
    void show(std::string_view name, T& value) {
        if constexpr (is_a<T, std::optional>) {
            if (value) {
                show(name, *value);
            }
        } else if constexpr (is_a<T, std::variant>) {
            std::visit([&](auto& chosen) { show(fmt::format("{}: {}", name, chosen.kind), chosen); }, value);
        } else if constexpr (std::is_same_v<T, std::array<Mark, 2>>) {
            for (auto& mark : value) {
                line(name, fmt::format("seat {} at {}", words_for(mark.seat), words_for(mark.tick)));
            }
        } else if constexpr (requires { value.serialize(*this); }) {
            line(name, "");
            ImGui::Indent();
            value.serialize(*this);
            ImGui::Unindent();
        } else {
            line(name, words_for(value));
        }
    }

    template <class T>
    [[nodiscard]] std::string words_for(const T& value) const {
        if constexpr (is_a<T, std::optional>) {
            return value ? words_for(*value) : "-";
        } else if constexpr (is_array<T>) {
            std::string all;
            for (const auto& each : value) {
                all += words_for(each) + "  ";
            }
            return all;
        } else if constexpr (is_a<T, Vec2>) {
            return words_for(std::array{value.x, value.y});
        } else if constexpr (is_a<T, Vec3>) {
            return words_for(std::array{value.x, value.y, value.z});
        } else if constexpr (Reference<T>) {
            return value.index < 0 ? "-" : content.name(value);
        } else if constexpr (Choice<T>) {
            return std::string{name_of(value)};
        } else if constexpr (std::is_same_v<T, Tick>) {
            return value == Tick{} ? "-" : fmt::format("{}  ({:+})", number_of(value), (value - now).count());
        } else if constexpr (std::is_same_v<T, Ticks>) {
            return fmt::format("{:.2f} s", Seconds{value}.count());
        } else if constexpr (is_a<T, Quantity>) {
            return fmt::format("{:.1f}", value.as_float());
        } else {
            return std::to_string(to_raw(value));
        }
    }

    template <class T>
    void show_all(const std::string& title, T copy) {
        say_briefly(title, inks::cyan);
        copy.serialize(*this);
    }
};

void show_flight(glm::vec3 position, glm::vec3 velocity) {
    Readout::line("position", fmt::format("{:.1f}  {:.1f}  {:.1f}", position.x, position.y, position.z));
    Readout::line("velocity", fmt::format("{:.1f}  {:.1f}  {:.1f}", velocity.x, velocity.y, velocity.z));
}

}  // namespace

void show_thing(const Specimen& specimen, Thing thing) {
    const auto& scene = specimen.scene;
    const auto& state = specimen.shown();
    Readout readout{*scene.content, scene.tick};
    if (const auto* hostile = state.find(from_raw<EntityId>(thing.number));
        thing.kind == Thing::Kind::hostile && hostile != nullptr) {
        readout.show_all((*scene.content)[hostile->kind].title, *hostile);
    } else if (thing.kind == Thing::Kind::ship && state.crew.each[thing.number]) {
        readout.show_all(fmt::format("Seat {}", thing.number), *state.crew.each[thing.number]);
    } else if (thing.kind == Thing::Kind::shot && thing.number < std::ssize(scene.shots)) {
        const auto& shot = scene.shots[thing.number];
        Readout::line("shot of", scene.content->name(shot.weapon));
        Readout::line("damage", std::to_string((*scene.content)[shot.weapon].damage));
        Readout::line("crosses at", fmt::format("{:.1f}  {:.1f}", shot.target.x, shot.target.y));
        show_flight(shot.position, shot.velocity);
    } else if (thing.kind == Thing::Kind::round && thing.number < std::ssize(scene.rounds)) {
        const auto& round = scene.rounds[thing.number];
        Readout::line(name_of(round.kind), fmt::format("of seat {}", to_raw(round.seat)));
        show_flight(round.position, round.velocity);
    } else {
        ImGui::TextDisabled("It has left the world.");
    }
}

void show_run(const Specimen& specimen) {
    Readout{*specimen.scene.content, specimen.scene.tick}.show_all("The run", specimen.confirmed.run);
}

}  // namespace sz::studio
