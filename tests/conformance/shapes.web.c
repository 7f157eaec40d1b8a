#include "shapes_16x16.h"
