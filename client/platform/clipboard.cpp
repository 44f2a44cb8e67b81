#include "client/platform/clipboard.hpp"

#include <SDL.h>

#include "client/platform/owned.hpp"

namespace sz {

std::string clipboard_text() {
    constexpr std::size_t most_bytes = 4096;
    const Owned<char, SDL_free> text{SDL_GetClipboardText()};
    return text ? std::string{std::string_view{text.get()}.substr(0, most_bytes)} : std::string{};
}

bool copy_to_clipboard(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

}  // namespace sz
