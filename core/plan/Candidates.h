#pragma once

#include "core/base/Range.h"
#include "core/compat/Fit.h"
#include "core/plan/Wish.h"

namespace gearcheck {

// What keeps a build from being chosen. Later ones are nearer to success, and so the better thing to tell.
enum class Obstacle { NoBuild, Index, GpuTooOld, GpuTooNew, Fault, System, Driver, Python, Date, None };

// What a member of a set asks of the others.
struct Needs {
    QList<int> cudaMajors; // empty: any
    PythonRange python;
    std::map<QString, Range> shares; // by library; "torch" is one too
    bool unknownCudnn = false;       // it brings a cuDNN that nothing else is known to work with

    std::optional<Needs> with(const Needs& other) const; // no value if the two cannot share an environment
    QString clashWith(const Needs& other) const; // what they differ in: "CUDA", "Python", "nccl"; empty if nothing
};

struct Candidate {
    const Wish* wish = nullptr;
    const Release* release = nullptr; // a framework's
    const Build* build = nullptr;
    const ExtraRelease* extra = nullptr;
    Obstacle obstacle = Obstacle::NoBuild;
    Version needed; // the driver or glibc that it takes
    Stack stack;
    Version cudnnBelow; // later ones have dropped one of the cards
    bool throughPtx = false;
    QString symptom; // of a fault on one of the cards
    Needs needs;
    int cost = 0; // 0: just what was asked for

    const Version& version() const { return release ? release->version : extra->version; }
    bool onCard() const { return build && build->cuda.isValid(); }
};

// The one thing that planning is about: a request, on these cards of this machine. No cards means the processor.
struct Setting {
    const Request& request;
    const Wishes& wishes;
    const Machine& machine;
    const Catalog& catalog;
    QList<Gpu> cards;

    bool wantsCard(const Wish& wish) const { return !cards.isEmpty() && !request.onProcessor.contains(wish.name()); }
};

bool rejectsCompanionOf(const Release& release, const Requirement& other);

// Every build that the wish admits, those that cannot be chosen included. Newest release first, its best build first.
QList<Candidate> candidatesFor(const Wish& wish, const Setting& setting);

} // namespace gearcheck
