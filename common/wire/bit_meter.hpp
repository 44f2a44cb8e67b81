#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sz {

/// Learns from a decoder what each bit that it reads is for.
class BitMeter {
public:
    struct Charge {
        std::string_view kind;
        std::string field;  ///< With the fields around it, such as "motion.from".
        std::size_t bits = 0;
    };

    void count(int bits) { pending_ += static_cast<std::size_t>(bits); }

    /// The bits between these two calls are a field's, but for those of the fields inside it.
    void enter(std::string_view field) {
        settle();
        open_.push_back(open_.empty() ? std::string{field} : open_.back() + "." + std::string{field});
    }
    void leave() {
        settle();
        open_.pop_back();
    }

    /// All that has been read since the last call was of this kind.
    void file_under(std::string_view kind) {
        for (settle(); filed_ < charges_.size(); ++filed_) {
            charges_[filed_].kind = kind;
        }
    }

    [[nodiscard]] const std::vector<Charge>& charges() const { return charges_; }

private:
    void settle() {
        if (pending_ > 0) {
            charges_.push_back({{}, open_.empty() ? "(framing)" : open_.back(), pending_});
            pending_ = 0;
        }
    }

    std::size_t pending_ = 0;
    std::size_t filed_ = 0;
    std::vector<std::string> open_;
    std::vector<Charge> charges_;
};

}  // namespace sz
