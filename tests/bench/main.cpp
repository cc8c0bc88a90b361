#include "bench/Bench.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    mw::bench::runGroups(QCoreApplication::arguments().value(1));
}
