#pragma once

/// Marks what only programs written against a release use. The compiler speaks up only where
/// PARLOUR_DEPRECATION_WARNINGS is defined, as it is for Parlour's own code, since a warning can stop a
/// build.
#ifdef PARLOUR_DEPRECATION_WARNINGS
#define PARLOUR_DEPRECATED [[deprecated]]
#else
#define PARLOUR_DEPRECATED
#endif
