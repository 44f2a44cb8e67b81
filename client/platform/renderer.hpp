#pragma once

#include <array>
#include <map>

#include <SDL.h>

#include "client/platform/owned.hpp"
#include "client/view/draw_list.hpp"

namespace sz {

/// Turns draw lists into calls of `SDL_RenderGeometry`, and keeps a texture for each picture that still lives.
class Renderer {
public:
    explicit Renderer(Owned<SDL_Renderer, SDL_DestroyRenderer> renderer);

    [[nodiscard]] SDL_Renderer* sdl() const { return renderer_.get(); }
    void draw(const DrawList& list);

private:
    using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;
    struct Copy {
        Texture texture;
        int revision = -1;
    };

    [[nodiscard]] Texture make_texture(glm::ivec2 size, SDL_TextureAccess access, bool smooth) const;
    Copy& copy_for(const Layer& layer, const Batch& batch);
    void refresh_textures(const Layer& layer);
    void upload(const Picture& picture, SDL_Texture* texture) const;
    void draw_world(const DrawList& list);
    void draw_layer(const Layer& layer, glm::vec2 pixels_per_unit);
    void draw_straight(SDL_Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices);
    void submit(SDL_Texture* texture, SDL_BlendMode mode, std::span<const Vertex> vertices,
                std::span<const int> indices) const;

    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    SDL_BlendMode over_;
    bool premultiplies_;  ///< SDL's software renderer cannot.
    /// A rough and a smooth copy, each made if it is wanted: SDL cannot change the filter between queued calls.
    std::map<std::weak_ptr<const Picture>, std::array<Copy, 2>, std::owner_less<>> copies_;
    Texture world_;
    glm::ivec2 world_size_{};
    std::vector<Vertex> straight_;
};

}  // namespace sz
