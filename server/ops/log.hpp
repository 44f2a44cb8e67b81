#pragma once

#include <memory>
#include <variant>

#include "server/ops/settings.hpp"
#include "server/room/news.hpp"

namespace sz {

/// One line for each event, on standard output. No call waits for the reader: if it stops reading, old lines are lost.
/// Whatever varies goes in a field, quoted and escaped, so that nobody's text can pass for a line or a field.
/// Only the destructor waits, until all is written.
class Log {
public:
    using Value = std::variant<std::string, std::int64_t, bool>;
    using Fields = std::vector<std::pair<std::string_view, Value>>;

    explicit Log(LogFormat format);

    void info(std::string_view event, const Fields& fields = {}) const { write("info", event, fields); }
    void warn(std::string_view event, const Fields& fields = {}) const { write("warning", event, fields); }
    void news(const News& item, bool with_chat) const;

private:
    struct Writer;
    void write(std::string_view level, std::string_view event, const Fields& fields) const;

    LogFormat format_;
    std::shared_ptr<const Writer> writer_;
};

}  // namespace sz
