#include "server/app/table.hpp"

#include "common/base/text.hpp"

namespace sz {
namespace {

std::string cell_of(const Json& value) {
    return value.is_string() ? clean_text(value.get<std::string>(), 300) : value.is_null() ? "-" : text_of(value);
}

std::string as_table(const Json& json) {
    std::vector<std::vector<std::string>> rows;
    for (const auto& entry : json.items()) {
        if (json.is_object()) {
            rows.push_back({entry.key(), cell_of(entry.value())});
            continue;
        }
        rows.resize(std::max<std::size_t>(rows.size(), 1) + 1);
        for (const auto& cell : entry.value().items()) {
            rows.back().push_back(cell_of(cell.value()));
            if (rows.size() == 2) {
                rows.front().push_back(cell.key());
            }
        }
    }
    std::vector<int> widths(rows.empty() ? 0 : rows.front().size());
    for (const auto& row : rows) {
        std::ranges::transform(widths, row, widths.begin(),
                               [](int width, const std::string& cell) { return std::max(width, columns_taken(cell)); });
    }
    std::string table = rows.empty() ? "none\n" : "";
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            table += row[i] + (i + 1 < row.size() ? std::string(widths[i] - columns_taken(row[i]) + 2, ' ') : "\n");
        }
    }
    return table;
}

}  // namespace

std::string as_printed(const Json& answer, bool as_json) {
    return as_json ? text_of(answer) + "\n" : as_table(answer);
}

}  // namespace sz
