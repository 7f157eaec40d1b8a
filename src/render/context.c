#include "render/context.h"

#include "base/error.h"

#include <epoxy/egl.h>

enum { DEVICE_LIMIT = 32 };

struct HeadlessContext {
    EGLDisplay display;
    EGLContext context;
};

static bool open_device(HeadlessContext *self, EGLDeviceEXT device) {
    /* clang-format off */
    static const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE,
    };
    /* clang-format on */
    self->display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (self->display == EGL_NO_DISPLAY || !eglInitialize(self->display, NULL, NULL)) {
        return false;
    }
    eglBindAPI(EGL_OPENGL_API);
    self->context = eglCreateContext(self->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (self->context != EGL_NO_CONTEXT &&
        eglMakeCurrent(self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, self->context)) {
        return true;
    }
    eglTerminate(self->display);
    return false;
}

static bool open_first_device(HeadlessContext *self, bool software) {
    EGLDeviceEXT devices[DEVICE_LIMIT];
    EGLint count = 0;
    eglQueryDevicesEXT(DEVICE_LIMIT, devices, &count);
    for (EGLint i = 0; i < count; i++) {
        const char *extensions = eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS);
        const bool is_software = extensions && strstr(extensions, "EGL_MESA_device_software");
        if (is_software == software && open_device(self, devices[i])) {
            return true;
        }
    }
    return false;
}

HeadlessContext *headless_context_new(GError **error) {
    HeadlessContext self;
    const bool try_gpus = g_strcmp0(g_getenv("LIBGL_ALWAYS_SOFTWARE"), "1") != 0;
    if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device") &&
        ((try_gpus && open_first_device(&self, false)) || open_first_device(&self, true))) {
        return g_memdup2(&self, sizeof self);
    }
    error_set(error, "found no OpenGL 3.3 driver through EGL. Install the driver of your GPU, or "
                     "Mesa's, which needs none (Debian: libegl-mesa0 libgl1-mesa-dri libgl1).");
    return NULL;
}

void headless_context_free(HeadlessContext *context) {
    eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(context->display, context->context);
    /* The display stays open: the whole process shares it, and Mesa leaks when unloaded. */
    g_free(context);
}

const char *headless_context_device(G_GNUC_UNUSED const HeadlessContext *context) {
    return (const char *)glGetString(GL_RENDERER);
}
