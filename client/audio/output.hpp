#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

union SDL_Event;

namespace sz {

/// Keeps SDL's default sound device open. While there is none, or after it has gone, a thread tries again every second.
/// Only one may exist at a time.
class AudioOutput {
public:
    /// Fills a buffer with stereo floats, on SDL's audio thread.
    using Fill = void (*)(void* source, std::uint8_t* stream, int bytes);

    /// The first try is made before this returns. `source` must outlive the output.
    AudioOutput(Fill fill, void* source);
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;
    ~AudioOutput();

    [[nodiscard]] bool playing() const { return playing_; }

private:
    static int watch_event(void* output, SDL_Event* event);
    void keep_open(const std::stop_token& stop);
    bool start_sdl();
    bool open_device();
    void close();

    Fill fill_;
    void* source_;
    bool started_ = false;
    bool open_ = false;
    std::atomic<bool> playing_ = false;
    std::jthread thread_;
};

}  // namespace sz
