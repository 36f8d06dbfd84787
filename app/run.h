#pragma once

/// The whole program. On Windows it is all that parlour.dll exports.
extern "C" int runParlour(int argc, char** argv);
