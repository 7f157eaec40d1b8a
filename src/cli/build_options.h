/* The options that `build` and `run` share. */
#pragma once

#include "cli/cli.h"
#include "launch/build.h"

/* Parses those options and `own`. Fills `request`, with the operands as its sources. */
bool cli_parse_build(const Subcommand *subcommand, const GOptionEntry *own, int argc, char **argv,
                     unsigned minimum, BuildRequest *request, GError **error);
