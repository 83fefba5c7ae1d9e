#pragma once

#include <gadgetry/workflows/reproduce/trial.hpp>

/// The checks, one to a file. Their only constants are the papers' own figures and the inputs they try.
namespace gadgetry::reproduce {

Check table_1();
Check table_1_first_column();
Check formulas();
Check claim_1();
Check claim_2();
Check claim_3();
Check claim_4();
Check claim_5();
Check claim_6();
Check stack_lemma();
Check repair();
Check miniature_bins();
Check strategy_stealing();

}  // namespace gadgetry::reproduce
