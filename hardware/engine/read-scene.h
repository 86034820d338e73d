// How a display gets at the scene that script has given it.
#pragma once

#include "scene.h"

// Reads the `Scene` that is the first argument of a call on this XS machine, or throws. The pointers are good until
// XS next allocates.
void qcReadScene(void *machine, QcScene *scene);
