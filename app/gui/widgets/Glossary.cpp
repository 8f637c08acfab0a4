#include "app/gui/widgets/Glossary.h"

#include "app/gui/widgets/WidgetFactory.h"

namespace gearcheck::gui {

QStringList Glossary::sentences()
{
    return {tr("Compute capability is the generation of a GPU's chip. A build has code only for some generations."),
            tr("The driver is NVIDIA's program that runs the GPU. Its CUDA version is the newest that it can run, not "
               "one that is installed."),
            tr("CUDA is NVIDIA's set of libraries for computing on the GPU. Frameworks bring their own, so you need no "
               "CUDA toolkit."),
            tr("cuDNN is NVIDIA's library for neural networks. It must suit both the framework and the GPU."),
            tr("A framework, such as PyTorch, is what your programs import. It comes in builds: one for each CUDA "
               "version, and one for the CPU."),
            tr("An environment is a folder with its own Python and packages. A venv is Python's own kind, and conda "
               "has another."),
            tr("A wheel is a package that is ready to install. PTX is code that the driver still has to compile for "
               "your GPU.")};
}

QLayout* Glossary::folded()
{
    QFrame* words = card(column({label(sentences().join("\n\n"), "", "glossary")}));
    return column(
        {row({discloser(tr("What do these words mean?"), tr("Hide the words"), words, "showGlossary"), Stretch()}),
         words},
        6);
}

} // namespace gearcheck::gui
