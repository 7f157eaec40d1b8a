/* Spriteloom's library for programs. The recipe for a frame is in <spriteloom/sprites.h>. */
#ifndef SPRITELOOM_H
#define SPRITELOOM_H

#include <spriteloom/art.h>
#include <spriteloom/collide.h>
#include <spriteloom/frame.h>
#include <spriteloom/input.h>
#include <spriteloom/motion.h>
#include <spriteloom/raster.h>
#include <spriteloom/sprites.h>
#include <spriteloom/text.h>

#endif
