/* `play` is a program of its own, since loading SDL would slow the start of every subcommand. */
#pragma once

#define PLAY_SUMMARY "Play an Atari ST program, or a stream, in a window"
