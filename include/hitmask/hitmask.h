/* hitmask: pixel-perfect 2D collision. This header brings in all but <hitmask/sdl.h>. */
#ifndef HITMASK_HITMASK_H
#define HITMASK_HITMASK_H

#include <hitmask/base.h>
#include <hitmask/contact.h>
#include <hitmask/edit.h>
#include <hitmask/geometry.h>
#include <hitmask/mask.h>
#include <hitmask/motion.h>
#include <hitmask/overlap.h>
#include <hitmask/pack.h>
#include <hitmask/pose.h>
#include <hitmask/shape.h>
#include <hitmask/transform.h>
#include <hitmask/world.h>

#endif
