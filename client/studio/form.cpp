#include "client/studio/form.hpp"

#include <functional>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "client/studio/controls.hpp"

namespace sz::studio {
namespace {

using FieldKind = Blueprint::Kind;

constexpr float label_width = 104;
constexpr float button_room = 24;

bool has_lines(const Blueprint& blueprint) {
    return blueprint.kind >= FieldKind::list;
}

/// The picker has no numbers of its own to type in.
void edit_colour(Datum& value, float width) {
    auto colour = ink_of(value);
    ImGui::SetNextItemWidth(width - ImGui::GetFrameHeightWithSpacing());
    bool changed = ImGui::ColorEdit3(
        "##colour", &colour.r,
        ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoSmallPreview);
    ImGui::SameLine();
    if (ImGui::ColorButton("##swatch", {colour.r, colour.g, colour.b, 1})) {
        ImGui::OpenPopup("picker");
    }
    if (ImGui::BeginPopup("picker")) {
        changed =
            ImGui::ColorPicker3("##picker", &colour.r, ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions) ||
            changed;
        ImGui::EndPopup();
    }
    if (changed) {
        const auto bytes = packed(colour);
        value = Datum::of(fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b));
    }
}

bool edit_text(std::string& text) {
    const auto guard = guard_for(text);
    const bool changed = ImGui::InputText("##text", &text, guard);
    explain(guard != 0 ? guard_help : "");
    return changed;
}

void edit_tags(const std::vector<std::string>& names, Datum& value) {
    if (ImGui::BeginCombo("##tags", literal_of(value).c_str())) {
        for (const auto& name : names) {
            tick_name(name.c_str(), name, value);
        }
        ImGui::EndCombo();
    }
}

/// A small button at the right edge of the line that has just been drawn.
bool edge_button(const char* label, const std::string& help) {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - button_room + 4);
    ImGui::PushStyleColor(ImGuiCol_Button, 0U);
    const bool pressed = ImGui::Button(label, {button_room - 4, 0});
    ImGui::PopStyleColor();
    explain(help);
    return pressed;
}

class Form {
public:
    Form(const Workshop& workshop, NumberFields& numbers) : workshop_{workshop}, numbers_{numbers} {}

    void fields(const Blueprint& blueprint, const KeyPath& path, Datum& record) {
        for (const auto& field : blueprint.inner) {
            const auto& written = record[field.name];
            ImGui::PushID(std::string{field.name}.c_str());
            if (field.optional && !written) {
                label(field.name, false);
                if (ImGui::SmallButton("Add")) {
                    record.put(field.name) = starter(field, workshop_.whole());
                }
                landmark(fmt::format("add {}", field.name));
            } else {
                const auto before = written ? written : field.usual;
                auto value = before;
                const bool removed = line(
                    field, below(path, field.name), std::string{field.name}, value, static_cast<bool>(written), [&] {
                        return written && !field.required &&
                               edge_button("\u00d7", field.optional ? "Remove it" : "Go back to the default");
                    });
                if (removed) {
                    record.erase(field.name);
                } else if (value != before) {
                    record.put(field.name) = std::move(value);
                }
            }
            ImGui::PopID();
        }
        for (const auto& key : std::vector{record.keys}) {
            if (blueprint.find(key) == nullptr && key != "kind") {
                complain(below(path, key), true);
                if (action(fmt::format("Remove the unknown key '{}'", key))) {
                    record.erase(key);
                }
            }
        }
    }

    void complain(const KeyPath& path, bool of_inner_too) const {
        for (const auto& problem : workshop_.problems()) {
            if (of_inner_too ? lies_in(problem.where, path) : problem.where == path) {
                say(problem.cause, error_ink);
            }
        }
    }

private:
    static void label(std::string_view name, bool written) {
        const float start = ImGui::GetCursorPosX();
        ImGui::AlignTextToFramePadding();
        ImGui::TextColored(ImGui::GetStyleColorVec4(written ? ImGuiCol_Text : ImGuiCol_TextDisabled), "%s",
                           std::string{name}.c_str());
        ImGui::SameLine(std::max(start + label_width * (name.size() <= 2 && name < "a" ? 0.3F : 1),
                                 start + ImGui::GetItemRectSize().x + 8));
    }

    /// One field or item. Gives what `buttons` gave, which it calls at the end of the first line.
    bool line(const Blueprint& blueprint, const KeyPath& path, const std::string& name, Datum& value, bool written,
              const std::function<bool()>& buttons) {
        if (!has_lines(blueprint)) {
            label(name, written);
            control(blueprint, path, value, ImGui::GetContentRegionAvail().x - button_room);
            const bool pressed = buttons();
            numbers_.show_errors(path);
            complain(path, true);
            return pressed;
        }
        const bool numbered = std::isdigit(static_cast<unsigned char>(path.back()[0])) != 0;
        const bool starts_open = written && !numbered &&
                                 (blueprint.kind == FieldKind::record || value.items.size() <= 12) &&
                                 (path.size() < 2 || path[path.size() - 2] != "part");
        ImGui::AlignTextToFramePadding();
        const bool open = ImGui::TreeNodeEx(
            "##lines", ImGuiTreeNodeFlags_AllowItemOverlap | (starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0), "%s",
            name.c_str());
        if (!open) {
            ImGui::SameLine();
            const auto corner = vec(ImGui::GetCursorScreenPos());
            ImGui::PushClipRect(im(corner), im(corner + glm::vec2{ImGui::GetContentRegionAvail().x - button_room, 30}),
                                true);
            ImGui::TextDisabled("%.80s", literal_of(value).c_str());
            ImGui::PopClipRect();
        }
        const bool pressed = buttons();
        complain(path, !open);
        if (open) {
            contents(blueprint, path, value);
            ImGui::TreePop();
        }
        return pressed;
    }

    void control(const Blueprint& blueprint, const KeyPath& path, Datum& value, float width) {
        ImGui::SetNextItemWidth(width);
        auto text = value.text;
        if (bool on = value.number != 0; blueprint.kind == FieldKind::flag && ImGui::Checkbox("##flag", &on)) {
            value = {.kind = Datum::Kind::flag, .number = on ? 1.0 : 0.0};
        } else if (blueprint.kind == FieldKind::number) {
            numbers_.edit(blueprint, path, value, width);
        } else if (blueprint.kind == FieldKind::colour) {
            edit_colour(value, width);
        } else if (blueprint.kind == FieldKind::tags) {
            edit_tags(workshop_.whole()["tag"].keys, value);
        } else if ((blueprint.kind == FieldKind::text && edit_text(text)) ||
                   (blueprint.kind == FieldKind::choice &&
                    choose_name("##choice", text, {blueprint.words.begin(), blueprint.words.end()})) ||
                   (blueprint.kind == FieldKind::reference &&
                    choose_name("##name", text, workshop_.whole()[blueprint.words[0]].keys))) {
            value = Datum::of(text);
        } else if (blueprint.kind == FieldKind::tuple) {
            tuple(blueprint, path, value, width);
        }
        landmark(fmt::format("field {}", fmt::join(path, ".")));
    }

    void tuple(const Blueprint& blueprint, const KeyPath& path, Datum& value, float width) {
        const auto count = blueprint.usual.items.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (i > 0) {
                ImGui::SameLine(0, 3);
            }
            ImGui::PushID(static_cast<int>(i));
            auto item = value.item(i);
            control(blueprint.inner[0], below(path, i), item, std::floor((width + 3) / static_cast<float>(count)) - 3);
            if (item != value.item(i)) {
                value.elements().resize(count, blueprint.inner[0].usual);
                value.items[i] = item;
            }
            ImGui::PopID();
        }
    }

    void contents(const Blueprint& blueprint, const KeyPath& path, Datum& value) {
        if (blueprint.kind == FieldKind::record) {
            fields(blueprint, path, value);
        } else if (blueprint.kind == FieldKind::variant) {
            std::vector<std::string> kinds(blueprint.inner.size());
            std::ranges::transform(blueprint.inner, kinds.begin(),
                                   [](const auto& each) { return std::string{each.name}; });
            label("kind", true);
            ImGui::SetNextItemWidth(-button_room);
            if (auto kind = value["kind"].text; choose_name("##kind", kind, kinds) && kind != value["kind"].text) {
                value = starter(*blueprint.find(kind), workshop_.whole());
                value.put("kind") = Datum::of(kind);
            }
            if (const auto* chosen = blueprint.find(value["kind"].text)) {
                fields(*chosen, path, value);
            }
        } else {
            items(blueprint, path, value);
        }
    }

    void items(const Blueprint& blueprint, const KeyPath& path, Datum& value) {
        const bool named = blueprint.kind == FieldKind::named;
        std::function<void()> deed;  // Done after the loop, which it would upset.
        for (std::size_t i = 0; i < value.items.size() && value.kind == blueprint.usual.kind; ++i) {
            ImGui::PushID(static_cast<int>(i));
            line(blueprint.inner[0], named ? below(path, value.keys[i]) : below(path, i),
                 named ? value.keys[i] : std::to_string(i + 1), value.items[i], true, [&] {
                     if (edge_button("\u2026", named ? "Rename, copy or remove" : "Move, copy or remove")) {
                         ImGui::OpenPopup("item");
                     }
                     if (ImGui::BeginPopup("item")) {
                         deed = item_menu(blueprint, value, i);
                         ImGui::EndPopup();
                     }
                     return false;
                 });
            ImGui::PopID();
        }
        if (static_cast<double>(value.items.size()) < blueprint.high && ImGui::SmallButton("Add one")) {
            const auto fresh = starter(blueprint.inner[0], workshop_.whole());
            (named ? value.put(value.unused_key("new")) : value.elements().emplace_back()) = fresh;
        }
        if (deed) {
            deed();
        }
    }

    static std::function<void()> item_menu(const Blueprint& blueprint, Datum& all, std::size_t index) {
        const bool named = blueprint.kind == FieldKind::named;
        const auto count = static_cast<double>(all.items.size());
        const auto place = all.items.begin() + static_cast<std::ptrdiff_t>(index);
        std::function<void()> deed;
        if (auto name = named ? all.keys[index] : "";
            named && ImGui::InputText("Name", &name, ImGuiInputTextFlags_EnterReturnsTrue) && !name.empty() &&
            !all[name]) {
            deed = [&all, index, name] { all.keys[index] = name; };
            ImGui::CloseCurrentPopup();
        }
        if (!named && ImGui::MenuItem("Move up", nullptr, false, index > 0)) {
            deed = [place] { std::iter_swap(place, place - 1); };
        }
        if (!named && ImGui::MenuItem("Move down", nullptr, false, index + 1 < all.items.size())) {
            deed = [place] { std::iter_swap(place, place + 1); };
        }
        if (ImGui::MenuItem("Copy", nullptr, false, count < blueprint.high)) {
            deed = [&all, named, index, place, copy = *place] {
                (named ? all.put(all.unused_key(all.keys[index])) : *all.items.emplace(place + 1)) = copy;
            };
        }
        if (ImGui::MenuItem("Remove", nullptr, false, count > blueprint.low)) {
            deed = [&all, named, index, place] {
                named ? all.erase(std::string{all.keys[index]}) : void(all.items.erase(place));
            };
        }
        return deed;
    }

    const Workshop& workshop_;
    NumberFields& numbers_;
};

}  // namespace

void edit_fields(const Workshop& workshop, NumberFields& numbers, const Blueprint& blueprint, const KeyPath& path,
                 Datum& record) {
    Form form{workshop, numbers};
    form.complain(path, false);
    form.fields(blueprint, path, record);
}

}  // namespace sz::studio
