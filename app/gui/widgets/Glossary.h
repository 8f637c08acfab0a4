#pragma once

#include <QCoreApplication>

class QLayout;

namespace gearcheck::gui {

class Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)
public:
    // The definitions, in the dashboard's order: GPU, driver, CUDA, cuDNN, framework. Then the rest.
    static QStringList sentences();
    static QLayout* folded(); // collapsed behind a link
};

} // namespace gearcheck::gui
