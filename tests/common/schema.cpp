#include "tests/common/schema.hpp"

#include <fmt/format.h>

#include "common/wire/greeting.hpp"
#include "common/wire/messages.hpp"
#include "common/wire/stream.hpp"

namespace sz {
namespace {

/// Stands in for an archive, and writes one indented line for each field.
class SchemaWriter {
public:
    std::string text;

    template <class... Fields>
    void operator()(Fields... fields) {
        (describe<std::remove_reference_t<decltype(fields.value)>>(fields.name, "", fields.limits), ...);
    }

    template <class T, class Limits = OwnLimits>
    void describe(std::string_view name, const std::string& prefix = {}, Limits limits = {}) {
        if constexpr (std::is_same_v<T, Tick>) {
            line(name, prefix + "tick");
        } else if constexpr (Reference<T>) {
            line(name, fmt::format("{}ref {}", prefix, name_of(T::table)));
        } else if constexpr (Choice<T>) {
            line(name, fmt::format("{}one of {}", prefix, fmt::join(names_of(T{}), " ")));
        } else if constexpr (Scalar<T>) {
            line(name, prefix + span(limits_of<T>(limits, {})));
        } else if constexpr (std::is_same_v<T, std::string>) {
            line(name, fmt::format("{}text {}", prefix, span(limits.size)));
        } else if constexpr (is_a<T, std::optional>) {
            describe<typename T::value_type>(name, prefix + "optional ", limits);
        } else if constexpr (is_a<T, std::vector>) {
            describe<typename T::value_type>(name, fmt::format("{}list {} of ", prefix, span(limits.size)),
                                             limits.inner);
        } else if constexpr (is_array<T>) {
            describe<typename T::value_type>(name, fmt::format("{}{} x ", prefix, std::tuple_size_v<T>), limits);
        } else if constexpr (is_a<T, Vec2> || is_a<T, Vec3>) {
            describe<decltype(T::x)>(name, prefix + (is_a<T, Vec2> ? "2 x " : "3 x "), limits);
        } else if constexpr (is_a<T, Named>) {
            describe<decltype(T::value)>(name, prefix + "named ", limits);
        } else {
            line(name, prefix + (is_a<T, std::variant> ? "variant" : "fields"));
            ++depth_;
            T value{};
            inside(value);
            --depth_;
        }
    }

private:
    static std::string span(Range range) { return fmt::format("{}..{}", range.low, range.high); }
    void line(std::string_view name, std::string_view type) {
        text += fmt::format("{:{}}{}: {}\n", "", 2 * depth_, name, type);
    }

    template <class T>
    void inside(T& value) {
        if constexpr (!std::is_empty_v<T>) {
            value.serialize(*this);
        }
    }
    template <class... Cases>
    void inside(std::variant<Cases...>& /*value*/) {
        int index = 0;
        (alternative<Cases>(index++), ...);
    }
    template <class T>
    void alternative(int index) {
        if constexpr (Reference<T>) {
            describe<T>(std::to_string(index));
        } else {
            describe<T>(fmt::format("{} {}", index, T::kind));
        }
    }

    int depth_ = 0;
};

}  // namespace

std::string wire_schema() {
    SchemaWriter writer;
    writer.describe<Greeting>("Greeting");
    writer.describe<ServerInfo>("ServerInfo");
    writer.describe<ClientMessage>("ClientMessage");
    writer.describe<ServerMessage>("ServerMessage");
    writer.describe<PilotInput>("PilotInput");
    writer.describe<Feedback>("Feedback");
    writer.describe<Event>("Event");
    writer.describe<State>("State");
    writer.describe<Content>("Content");
    return writer.text;
}

}  // namespace sz
