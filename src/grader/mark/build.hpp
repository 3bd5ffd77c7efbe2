#pragma once

#include "exercises/walks/cases/plan.hpp"

namespace mazewalk {

/// Builds the program for the plan's sizes, by the guess at where its size is written with which it does
/// best. If no guess changes the size of its maps, it is built as it is.
void build_for(const Plan& plan, Program& program);

/// Whether a program that has been built so has written its size as a bare number, where the plan has others.
bool size_has_no_name(const Plan& plan, const Program& program);

}  // namespace mazewalk
