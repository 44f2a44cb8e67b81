#include "client/audio/output.hpp"

#include <utility>

#include <SDL.h>
#include <SDL_mixer.h>
#include <spdlog/spdlog.h>

#include "client/audio/block.hpp"
#include "common/os/worker.hpp"

namespace sz {

AudioOutput::AudioOutput(Fill fill, void* source) : fill_{fill}, source_{source} {
    if (!start_sdl() || !open_device()) {
        spdlog::warn("playing without sound until there is a device: {}", SDL_GetError());
    }
    thread_ = std::jthread{[this](const std::stop_token& stop) { keep_open(stop); }};
}

AudioOutput::~AudioOutput() {
    thread_.request_stop();
    thread_.join();
    close();
}

int AudioOutput::watch_event(void* output, SDL_Event* event) {
    // SDL sends this only for a device that is open.
    if (event->type == SDL_AUDIODEVICEREMOVED) {
        static_cast<AudioOutput*>(output)->playing_ = false;
    }
    return 0;
}

void AudioOutput::keep_open(const std::stop_token& stop) {
    while (sleep_unless_stopped(stop, std::chrono::seconds{1})) {
        if (playing_) {
            continue;
        }
        // SDL reaches a sound server that has restarted only by starting afresh.
        close();
        // Asked for a device that it does not have, ALSA writes to standard error.
        if (start_sdl() && SDL_GetNumAudioDevices(0) != 0 && open_device()) {
            spdlog::debug("playing with sound");
        }
    }
    SDL_TLSCleanup();  // SDL frees its error text only for the threads that it has made.
}

bool AudioOutput::start_sdl() {
    started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (started_) {
        SDL_AddEventWatch(watch_event, this);
    }
    return started_;
}

bool AudioOutput::open_device() {
    constexpr int buffer_frames = 1024;   // 23 ms, which rides out a busy software renderer.
    constexpr int no_format_changes = 0;  // SDL converts for a device that wants another format.
    // Set first, since the device may be gone again before the call returns.
    playing_ = true;
    open_ = Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, no_format_changes) == 0;
    if (open_) {
        Mix_HookMusic(fill_, source_);
    } else {
        playing_ = false;
    }
    return open_;
}

void AudioOutput::close() {
    if (std::exchange(open_, false)) {
        Mix_HookMusic(nullptr, nullptr);
        Mix_CloseAudio();
    }
    if (std::exchange(started_, false)) {
        SDL_DelEventWatch(watch_event, this);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

}  // namespace sz
