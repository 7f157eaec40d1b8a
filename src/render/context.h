/* An OpenGL 3.3 core context with no window and no display: on a GPU where there is one, and on
 * Mesa's llvmpipe otherwise. LIBGL_ALWAYS_SOFTWARE=1 passes over the GPUs. */
#pragma once

#include <glib.h>

typedef struct HeadlessContext HeadlessContext;

/* The new context is current on the calling thread. Free renderers before their context. */
HeadlessContext *headless_context_new(GError **error);
/* What OpenGL calls the device that draws. */
const char *headless_context_device(const HeadlessContext *context);
void headless_context_free(HeadlessContext *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeadlessContext, headless_context_free)
