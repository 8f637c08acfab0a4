#include "core/workflow/OrderJson.h"

#include "core/base/JsonIo.h"

namespace gearcheck {

using ProjectLineKind = ProjectLine::Kind;

GEARCHECK_DEFINE_JSON_ENUM(ProjectLineKind, "package", "constraint", "conda-package", "direct", "index", "links",
                           "channel", "option", "default-index", "without-index", "unsupported")
GEARCHECK_DEFINE_JSON(Requirement::Clause, comparison, bound, wildcard)
GEARCHECK_DEFINE_JSON(Requirement, text, name, clauses, marker)
GEARCHECK_DEFINE_JSON(ProjectLine, file, number, text, kind, requirement, address, condaBuild, condaSpec, hashes,
                      editable, narrowed)
GEARCHECK_DEFINE_JSON(Project, folder, lines, pythons, changed, passedOver)
GEARCHECK_DEFINE_JSON(Consents, sourceBuilds, anySourceBuild, indexes, links, direct, defaultIndex, noIndex)
GEARCHECK_DEFINE_JSON(Request::Near, version, cuda, flavour, code)
GEARCHECK_DEFINE_JSON(Request, specs, extras, python, cpu, ordinaryIndexOnly, frameworkIndex, installed, onProcessor,
                      nativeOnly, buildsExtensions, pinned, near, pythons, preferredPython, conda, constraints, asOf,
                      consents, trustProjectIndexes)
GEARCHECK_DEFINE_JSON(Order, request, project, consent)
GEARCHECK_DEFINE_JSON(Target, path, kind, existing)

Json wholeReview(const Review& review)
{
    const auto part = [](const Plan& value) {
        Json json;
        NLOHMANN_JSON_PASTE(GEARCHECK_WRITE_FIELD, described, reasons, findings, consents, sourceBuilds, reinstall,
                            hashes, untrustedSources, notByName)
        return json;
    };
    const Review& value = review;
    Json json{{"lock", parseJson(review.lock.text())}, {"plan", part(review.plan)}};
    NLOHMANN_JSON_PASTE(GEARCHECK_WRITE_FIELD, target, missing, outgoing, recordsSeen, python, downloadBytes, diskBytes,
                        findings)
    return json;
}

Review reviewIn(const Json& json)
{
    const auto addPart = [](const Json& part, Plan& plan) {
        readField(part, "described", plan.described);
        readField(part, "reasons", plan.reasons);
        readField(part, "findings", plan.findings);
        readField(part, "consents", plan.consents);
        readField(part, "sourceBuilds", plan.sourceBuilds);
        readField(part, "reinstall", plan.reinstall);
        readField(part, "hashes", plan.hashes);
        readField(part, "untrustedSources", plan.untrustedSources);
        readField(part, "notByName", plan.notByName);
    };
    Review value;
    value.lock = Lock::from(json.at("lock"));
    addPart(json.at("plan"), value.lock.plan);
    value.plan = value.lock.plan;
    NLOHMANN_JSON_PASTE(GEARCHECK_READ_FIELD, target, missing, outgoing, recordsSeen, python, downloadBytes, diskBytes,
                        findings)
    return value;
}

} // namespace gearcheck
