#pragma once

#include <memory>

namespace sz {

template <auto destroy>
struct DestroyWith {
    void operator()(auto* object) const { destroy(object); }
};

/// Owns an object of a C library.
template <class T, auto destroy>
using Owned = std::unique_ptr<T, DestroyWith<destroy>>;

}  // namespace sz
