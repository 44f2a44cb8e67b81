#include "client/platform/renderer.hpp"

#include <cstddef>
#include <utility>

namespace sz {
namespace {

Rgba unpremultiplied(Rgba colour) {
    const auto whole = [&](int part) { return static_cast<std::uint8_t>(std::min(255, part * 255 / colour.a)); };
    return colour.a == 0 ? colour : Rgba{whole(colour.r), whole(colour.g), whole(colour.b), colour.a};
}

/// A picture that was drawn is shown pixel for pixel, and needs no smoothing.
bool is_smooth(const Layer& layer, const Batch& batch) {
    return !batch.picture->pixels.empty() && (!layer.rough || batch.blend == Blend::replace);
}

}  // namespace

Renderer::Renderer(Owned<SDL_Renderer, SDL_DestroyRenderer> renderer)
    : renderer_{std::move(renderer)},
      over_{SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                       SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                       SDL_BLENDOPERATION_ADD)},
      premultiplies_{SDL_SetRenderDrawBlendMode(sdl(), over_) == 0} {}

Renderer::Texture Renderer::make_texture(glm::ivec2 size, SDL_TextureAccess access, bool smooth) const {
    Texture texture{SDL_CreateTexture(sdl(), SDL_PIXELFORMAT_ARGB8888, access, size.x, size.y)};
    SDL_SetTextureScaleMode(texture.get(), smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    return texture;
}

void Renderer::upload(const Picture& picture, SDL_Texture* texture) const {
    std::vector<Uint32> words(picture.pixels.size());
    std::ranges::transform(picture.pixels, words.begin(), [&](Rgba pixel) {
        const auto [r, g, b, a] = premultiplies_ ? pixel : unpremultiplied(pixel);
        return Uint32{a} << 24 | Uint32{r} << 16 | Uint32{g} << 8 | b;
    });
    SDL_UpdateTexture(texture, nullptr, words.data(), picture.size.x * 4);
}

Renderer::Copy& Renderer::copy_for(const Layer& layer, const Batch& batch) {
    return copies_[batch.picture][is_smooth(layer, batch) ? 1 : 0];
}

void Renderer::refresh_textures(const Layer& layer) {
    for (const auto& batch : layer.batches) {
        if (!batch.picture) {
            continue;
        }
        const auto& picture = *batch.picture;
        auto& copy = copy_for(layer, batch);
        if (std::exchange(copy.revision, picture.revision) == picture.revision) {
            continue;
        }
        const bool drawn = picture.pixels.empty();
        if (!copy.texture) {
            copy.texture = make_texture(picture.size, drawn ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STATIC,
                                        is_smooth(layer, batch));
        }
        if (!drawn) {
            upload(picture, copy.texture.get());
            continue;
        }
        refresh_textures(picture.drawing);

        SDL_SetRenderTarget(sdl(), copy.texture.get());
        SDL_SetRenderDrawColor(sdl(), 0, 0, 0, 0);
        SDL_RenderClear(sdl());
        draw_layer(picture.drawing, glm::vec2{static_cast<float>(picture.size.y) / layout_height});
        SDL_SetRenderTarget(sdl(), nullptr);
    }
}

void Renderer::submit(SDL_Texture* texture, SDL_BlendMode mode, std::span<const Vertex> vertices,
                      std::span<const int> indices) const {
    if (texture != nullptr) {
        SDL_SetTextureBlendMode(texture, mode);
    } else {
        SDL_SetRenderDrawBlendMode(sdl(), mode);
    }
    static_assert(sizeof(Vertex) == sizeof(SDL_Vertex) && offsetof(Vertex, texel) == offsetof(SDL_Vertex, tex_coord));
    SDL_RenderGeometry(sdl(), texture, reinterpret_cast<const SDL_Vertex*>(vertices.data()),
                       static_cast<int>(vertices.size()), indices.empty() ? nullptr : indices.data(),
                       static_cast<int>(indices.size()));
}

/// Without premultiplied blending, each run of light and each run of paint is a call of its own.
void Renderer::draw_straight(SDL_Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) {
    bool adding = false;
    const auto flush = [&] {
        submit(texture, adding ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND, straight_, {});
        straight_.clear();
    };
    for (; !indices.empty(); indices = indices.subspan(3)) {
        const auto triangle = indices.first(3);
        const bool light = std::ranges::all_of(triangle, [&](int index) { return vertices[index].colour.a == 0; });
        if (light != adding) {
            flush();
            adding = light;
        }
        // SDL joins two plain triangles into a rectangle if it can, and then blends that wrongly or loses it.
        const bool keep_apart = vertices[triangle[0]].texel == vertices[triangle[2]].texel && straight_.size() % 2 == 1;
        for (const int index : triangle) {
            auto& [place, colour, texel] = straight_.emplace_back(vertices[index]);
            colour = light ? Rgba{colour.r, colour.g, colour.b, 255} : unpremultiplied(colour);
            place += keep_apart ? 0.001F : 0;
        }
    }
    flush();
}

void Renderer::draw_layer(const Layer& layer, glm::vec2 pixels_per_unit) {
    SDL_RenderSetScale(sdl(), pixels_per_unit.x, pixels_per_unit.y);
    for (std::size_t i = 0; i < layer.batches.size(); ++i) {
        const auto& batch = layer.batches[i];
        const bool last = i + 1 == layer.batches.size();
        const auto vertices = std::span{layer.vertices}
                                  .first(last ? layer.vertices.size() : layer.batches[i + 1].first_vertex)
                                  .subspan(batch.first_vertex);
        const auto indices = std::span{layer.indices}
                                 .first(last ? layer.indices.size() : layer.batches[i + 1].first_index)
                                 .subspan(batch.first_index);
        auto* texture = batch.picture ? copy_for(layer, batch).texture.get() : nullptr;
        if (indices.empty()) {
            continue;
        }
        if (batch.blend == Blend::replace || premultiplies_) {
            submit(texture, batch.blend == Blend::replace ? SDL_BLENDMODE_NONE : over_, vertices, indices);
        } else {
            draw_straight(texture, vertices, indices);
        }
    }
    SDL_RenderSetScale(sdl(), 1, 1);
}

void Renderer::draw_world(const DrawList& list) {
    const glm::ivec2 size = glm::max(glm::round(glm::vec2{list.pixels} * list.world_scale), 1.0F);
    const auto shown = [&](glm::ivec2 whole) {
        return SDL_Rect{0, 0, whole.x,
                        static_cast<int>(std::ceil(static_cast<float>(whole.y) * list.world_bottom / layout_height))};
    };
    if (std::exchange(world_size_, size) != size) {
        world_ = size == list.pixels ? nullptr : make_texture(size, SDL_TEXTUREACCESS_TARGET, true);
    }
    const auto drawn = world_ ? size : list.pixels;
    const auto from = shown(drawn);
    SDL_SetRenderTarget(sdl(), world_.get());
    SDL_RenderSetClipRect(sdl(), &from);
    draw_layer(list.world, glm::vec2{drawn} / list.size);
    SDL_RenderSetClipRect(sdl(), nullptr);
    if (world_) {
        const SDL_FRect to{0, 0, static_cast<float>(list.pixels.x),
                           static_cast<float>(from.h * list.pixels.y) / static_cast<float>(size.y)};
        SDL_SetRenderTarget(sdl(), nullptr);
        SDL_SetTextureBlendMode(world_.get(), SDL_BLENDMODE_NONE);
        SDL_RenderCopyF(sdl(), world_.get(), &from, &to);
    }
}

void Renderer::draw(const DrawList& list) {
    std::erase_if(copies_, [](const auto& entry) { return entry.first.expired(); });
    refresh_textures(list.world);
    refresh_textures(list.overlay);
    if (list.world.indices.empty()) {
        SDL_SetRenderDrawColor(sdl(), 0, 0, 0, 255);
        SDL_RenderClear(sdl());
    } else {
        draw_world(list);
    }
    draw_layer(list.overlay, glm::vec2{list.pixels} / list.size);
}

}  // namespace sz
