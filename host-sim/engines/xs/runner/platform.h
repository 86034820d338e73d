// How XS is configured for the runner. The engine includes this through XSPLATFORM.
#pragma once

#include <arpa/inet.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#undef mxWasm
#define mxWasm 1

// Bounds checks add to the meter, and the budget of a frame was calibrated with them on.
#define mxBoundsCheck 1
#define mxMetering 1
#define mxMinusZero 1
#define mxParse 1
#define mxRun 1

#define mxMachinePlatform \
  void *waiterCondition;  \
  void *waiterData;       \
  void *waiterLink;

#define mxUseDefaultBuildKeys 1
#define mxUseDefaultMachinePlatform 1
#define mxUseDefaultParseScript 1
#define mxUseDefaultQueuePromiseJobs 1
#define mxUseDefaultSharedChunks 1
