find_package(glm REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(SDL2_ttf REQUIRED)

file(MAKE_DIRECTORY ${STRIKEZONE_SHARE}/fonts)
foreach(font B612-Bold.otf DejaVuSans-Bold.ttf wqy-microhei.ttc)
    find_file(STRIKEZONE_FONT_${font} ${font} REQUIRED
        PATHS /usr/share/fonts PATH_SUFFIXES opentype/b612 truetype/dejavu truetype/wqy)
    file(CREATE_LINK ${STRIKEZONE_FONT_${font}} ${STRIKEZONE_SHARE}/fonts/${font} SYMBOLIC)
endforeach()

# The rules and the network.
strikezone_library(link sz_replay sz_autopilot glm::glm)
strikezone_library(splice sz_content)
strikezone_library(profile sz_splice sz_wire)
strikezone_program(strikezone-bots bots sz_link sz_transport CLI11::CLI11)

# Pictures.
strikezone_library(view sz_sim glm::glm PkgConfig::utf8proc Threads::Threads)
strikezone_library(platform sz_view SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)

# Sound.
strikezone_library(audio sz_sim glm::glm SDL2::SDL2 SDL2_mixer::SDL2_mixer spdlog::spdlog Threads::Threads)

# The studio.
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
strikezone_library(studio sz_link sz_platform sz_audio sz_world PkgConfig::imgui)
target_compile_options(sz_studio PRIVATE -O1)  # Windows and forms are slow to optimise, and gain nothing.

# Screens and programs.
pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
target_link_libraries(sz_platform PUBLIC sz_profile)
strikezone_library(screens sz_link sz_platform)
strikezone_program(strikezone app sz_screens sz_studio sz_audio sz_host PkgConfig::miniupnpc CLI11::CLI11)
