#include "app/run.h"

int main(int argc, char** argv) {
    return runParlour(argc, argv);
}
