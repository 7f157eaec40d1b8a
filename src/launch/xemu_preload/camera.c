/* Stands in for a few of Xemu's calls to SDL, and needs none of its own symbols. */
#include "camera.h"

#include <SDL.h>
#include <link.h>
#include <stdbool.h>

enum { TEXTURE_WIDTH = 800, TEXTURE_HEIGHT = 625 };
enum { START_LIMIT_FRAMES = 1500, WELCOME_FRAMES = 40, KEY_FRAMES = 3, SIGNATURE_SIZE = 64 };

static uint32_t texture_pixels[TEXTURE_HEIGHT][TEXTURE_WIDTH];
static unsigned long first, last, frame;
static FILE *film, *keys;
static struct { uint8_t load_low, load_high, bytes[SIGNATURE_SIZE]; } program;
static size_t signature_size;
static const uint8_t *memory;

__attribute__((constructor)) static void load_film(void) {
    char *frames = getenv(CAMERA_FRAMES);
    const char *path = getenv(CAMERA_FILM);
    FILE *file = fopen(CAMERA_PROGRAM, "rb");
    if (!frames || !path || !file || !(film = fopen(path, "wb"))) {
        _Exit(CAMERA_FAILED);
    }
    signature_size = fread(&program, 1, sizeof program, file) - 2;
    fclose(file);
    const char *keys_path = getenv(CAMERA_KEYS);
    keys = keys_path ? fopen(keys_path, "r") : NULL;
    first = strtoul(frames, &frames, 10);
    last = strtoul(frames, NULL, 10);
}

/* The machine's memory is the one of Xemu's static variables in which the program turns up. */
static int find_memory(struct dl_phdr_info *xemu, size_t size, void *data) {
    (void)size, (void)data;
    for (const ElfW(Phdr) *part = xemu->dlpi_phdr; part < xemu->dlpi_phdr + xemu->dlpi_phnum;
         part++) {
        if (part->p_type == PT_LOAD && part->p_flags & PF_W) {
            const uint8_t *found = memmem((const void *)(xemu->dlpi_addr + part->p_vaddr),
                                          part->p_memsz, program.bytes, signature_size);
            memory = found ? found - (program.load_low | program.load_high << 8) : memory;
        }
    }
    return true; /* the libraries follow, and are of no interest */
}

static void push_key(SDL_Scancode key, SDL_EventType type) {
    SDL_Event event = {.key = {.type = type,
                               .state = type == SDL_KEYDOWN,
                               .keysym = {key, SDL_GetKeyFromScancode(key)}}};
    SDL_PushEvent(&event);
}

/* Xemu says on the screen that it has loaded the program. Only the welcome screen, which waits for
 * Return, stands still for long. */
static void watch_boot(void) {
    static uint32_t before[TEXTURE_HEIGHT][TEXTURE_WIDTH];
    static unsigned still, held;
    if (memcmp(before, texture_pixels, sizeof before) != 0) {
        memcpy(before, texture_pixels, sizeof before);
        still = 0;
        dl_iterate_phdr(find_memory, NULL);
    }
    if (++still % WELCOME_FRAMES == 0) {
        push_key(SDL_SCANCODE_RETURN, SDL_KEYDOWN);
        held = KEY_FRAMES;
    } else if (held && --held == 0) {
        push_key(SDL_SCANCODE_RETURN, SDL_KEYUP);
    }
}

static void play_keys(void) {
    static char line[64];
    while (keys && (*line || fgets(line, sizeof line, keys))) {
        char *rest = line;
        if (strtoul(rest, &rest, 10) > frame) {
            return;
        }
        const SDL_Scancode key = (SDL_Scancode)strtoul(rest, &rest, 10);
        push_key(key, strtoul(rest, NULL, 10) ? SDL_KEYDOWN : SDL_KEYUP);
        *line = '\0';
    }
}

static void shoot(const SDL_Rect *view) {
    static CameraShot shot;
    shot.width = (uint32_t)view->w;
    shot.height = (uint32_t)view->h;
    memcpy(shot.memory, memory, sizeof shot.memory);
    fwrite(&shot, sizeof shot, 1, film);
    for (int row = view->y; row < view->y + view->h; row++) {
        fwrite(&texture_pixels[row][view->x], sizeof(uint32_t), shot.width, film);
    }
}

int SDL_LockTexture(SDL_Texture *texture, const SDL_Rect *rect, void **pixels, int *pitch) {
    (void)texture, (void)rect;
    *pixels = texture_pixels;
    *pitch = sizeof *texture_pixels;
    return 0;
}

/* Xemu copies its picture with the part that shows, and its on-screen messages without. */
int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect) {
    (void)renderer, (void)texture;
    if (!srcrect || dstrect) {
        return 0;
    }
    if (!memory) {
        watch_boot();
        frame = memory ? 0 : frame;
    }
    frame++;
    if (!memory) {
        if (frame > START_LIMIT_FRAMES) {
            _Exit(CAMERA_NOT_STARTED);
        }
    } else if (frame >= first) {
        shoot(srcrect);
        play_keys();
        if (frame >= last) {
            _Exit(!ferror(film) && fclose(film) == 0 ? 0 : CAMERA_FAILED);
        }
    }
    return 0;
}

/* Nobody sees the window. */
void SDL_UnlockTexture(SDL_Texture *texture) {
    (void)texture;
}

int SDL_RenderClear(SDL_Renderer *renderer) {
    return renderer ? 0 : -1;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    (void)renderer;
}

/* The clock seeds the machine's random numbers, which must be the same in every run. */
void srand(unsigned seed) {
    (void)seed;
}
