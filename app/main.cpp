#include "app/program.h"

int main(int argc, char** argv)
{
    return kt::runProgram(argc, argv);
}
