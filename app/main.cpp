#include "app/cli/CommandLine.h"

int main(int argc, char** argv) { return diorama::runCommandLine({argv, static_cast<std::size_t>(argc)}); }
