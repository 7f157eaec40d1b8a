/* Stands in for a few of x16emu's calls to SDL, and needs none of its own symbols. */
#include "launch/x16emu_remote/protocol.h"

#include <SDL.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <unistd.h>

static int closed_files;

static int channel(void) {
    const char *number = getenv(REMOTE_VARIABLE);
    return number ? atoi(number) : -1;
}

static void tell(const void *data, size_t size) {
    if (send(channel(), data, size, MSG_NOSIGNAL) != (ssize_t)size) {
        _exit(0);
    }
}

static uint8_t hear(void) {
    uint8_t byte = 0;
    if (read(channel(), &byte, 1) != 1) {
        _exit(0);
    }
    return byte;
}

static void push_key(bool down, SDL_Scancode scancode) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .keysym = {scancode, SDL_GetKeyFromScancode(scancode)}}};
    SDL_PushEvent(&event);
}

/* The first file to be closed is the ROM, and the second the program. */
int SDL_RWclose(SDL_RWops *context) {
    closed_files++;
    return context->close(context);
}

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    (void)texture, (void)rect;
    const uint8_t status = closed_files >= 2 ? REMOTE_LOADED : REMOTE_BOOTING;
    tell(&status, 1);
    for (uint8_t command; (command = hear()) != REMOTE_NEXT;) {
        if (command == REMOTE_PICTURE) {
            tell(pixels, (size_t)pitch * REMOTE_HEIGHT);
        } else {
            push_key(command == REMOTE_KEY_DOWN, (SDL_Scancode)hear());
        }
    }
    return 0;
}

/* Nobody sees the window, and nobody needs it in real time. x16emu's -warp skips pictures. */
int SDL_RenderClear(SDL_Renderer *renderer) {
    (void)renderer;
    return 0;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    (void)renderer;
}

int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect) {
    (void)renderer, (void)texture, (void)srcrect, (void)dstrect;
    return 0;
}

int usleep(useconds_t useconds) {
    (void)useconds;
    return 0;
}

unsigned sleep(unsigned seconds) {
    (void)seconds;
    return 0;
}
