#include "client/splice/outline.hpp"

#include <map>

namespace sz {
namespace {

class Outliner {
public:
    explicit Outliner(std::string_view text) : text_{text} {}

    std::vector<Piece> read() && {
        take("\xEF\xBB\xBF");
        KeyPath table;
        while (skip_space()) {
            if (text_[at_] == '[') {
                table = read_header();
            } else {
                read_pair(table, false);
            }
        }
        return std::move(pieces_);
    }

private:
    bool take(std::string_view token) {
        const bool found = text_.substr(at_).starts_with(token);
        at_ += found ? token.size() : 0;
        return found;
    }

    void skip_to(std::string_view stops) { at_ = std::min(text_.find_first_of(stops, at_), text_.size()); }

    /// Passes comments and line ends too. False at the end of the text.
    bool skip_space() {
        while (true) {
            at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
            if (!take("#")) {
                return at_ < text_.size();
            }
            skip_to("\n");
        }
    }

    bool skip_string() {
        for (const std::string_view quote : {R"(""")", "'''", "\"", "'"}) {
            if (take(quote)) {
                while (at_ < text_.size() && !take(quote)) {
                    at_ += quote[0] == '"' && text_[at_] == '\\' ? 2 : 1;
                }
                while (quote.size() > 1 && take(quote.substr(0, 1))) {
                }
                return true;
            }
        }
        return false;
    }

    KeyPath read_key() {
        KeyPath keys;
        do {
            skip_space();
            const auto begin = at_;
            if (skip_string()) {
                const auto pair = parse_datum(fmt::format("k={}", text_.substr(begin, at_ - begin)));
                keys.push_back(pair ? pair->item(0).text : "");
            } else {
                skip_to(" \t.=]");
                keys.emplace_back(text_.substr(begin, at_ - begin));
            }
            skip_space();
        } while (take("."));
        return keys;
    }

    KeyPath read_header() {
        const auto begin = at_;
        const bool listed = take("[[");
        take("[");
        KeyPath path;
        const auto keys = read_key();
        for (const auto& key : keys) {
            path.push_back(key);
            if (listed && &key == &keys.back()) {
                ++listed_[path];
            }
            if (const auto found = listed_.find(path); found != listed_.end()) {
                path.push_back(std::to_string(found->second - 1));
            }
        }
        take(listed ? "]]" : "]");
        pieces_.push_back({listed ? Piece::Kind::listed_header : Piece::Kind::header, path, 0, false, begin, at_, at_});
        return path;
    }

    void read_pair(KeyPath path, bool enclosed) {
        const auto begin = at_;
        const auto scope = path.size();
        std::ranges::move(read_key(), std::back_inserter(path));
        take("=");
        skip_space();
        read_value({Piece::Kind::pair, path, scope, enclosed, begin, at_});
    }

    void read_value(const Piece& piece) {
        const auto index = pieces_.size();
        pieces_.push_back(piece);
        if (take("[")) {
            for (std::size_t i = 0; skip_space() && !take("]"); ++i) {
                read_value({Piece::Kind::element, below(piece.path, i), piece.path.size(), true, at_, at_});
                skip_space();
                take(",");
            }
        } else if (take("{")) {
            while (skip_space() && !take("}")) {
                read_pair(piece.path, true);
                skip_space();
                take(",");
            }
        } else if (!skip_string()) {
            skip_to(",]}#\r\n");
            at_ = std::max(text_.find_last_not_of(" \t", at_ - 1), piece.value) + 1;
        }
        pieces_[index].end = at_;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<Piece> pieces_;
    std::map<KeyPath, int> listed_;  ///< How many tables each list of them has so far.
};

}  // namespace

std::vector<Piece> outline_of(std::string_view toml) {
    return Outliner{toml}.read();
}

}  // namespace sz
