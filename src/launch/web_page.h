/* The one HTML file that holds a program for the web, made from runtime/web/page. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* `defines` are NAME=VALUE; that of SPRITELOOM_TITLE names the page. */
bool web_page_write(const char *path, GBytes *module, GStrv defines, GError **error);
