#include "stream/metadata.h"

#include "stream/limits.h"

static gint compare_keys(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer context) {
    return strcmp(a, b);
}

GTree *metadata_new(void) {
    return g_tree_new_full(compare_keys, NULL, g_free, g_free);
}

void metadata_take(GTree *metadata, char *key, char *value) {
    g_tree_replace(metadata, key, value);
    if (g_tree_nnodes(metadata) > METADATA_ENTRY_LIMIT) {
        g_tree_remove(metadata, key);
    }
}
