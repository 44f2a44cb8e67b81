#pragma once

// Lists of things that are shown for a moment.

#include <vector>

namespace sz {

/// The oldest makes way.
template <class T>
void push_bounded(std::vector<T>& items, T item, std::size_t most) {
    if (items.size() == most) {
        items.erase(items.begin());
    }
    items.push_back(std::move(item));
}

template <class T>
void grow_older(std::vector<T>& items, float step, float life) {
    for (auto& item : items) {
        item.age += step;
    }
    std::erase_if(items, [&](const T& item) { return item.age >= life; });
}

}  // namespace sz
