# The report of scripts/check-marks. Each slip's name is an argument, with the levels whose code it is in.
def flagged: any(.review[]; .reason == "undefined-behaviour");
def names: map(.student) | join(", ");
def fail_if_any(what): select(length > 0) | "FAILED: \(what): \(names)";
def strays: $ARGS.named[.student] as $own | any(.levels[]; .marks < .max_marks and (.name[-1:] | inside($own) | not));

[.submissions[] | select($ARGS.named[.student] | not)] as $right
| [.submissions[] | select($ARGS.named[.student])] as $slips
| [$slips[] | select(.total < 11)] as $low
| "\($right | length) right solutions, \($slips | length) slips",
  ($slips | group_by(.total | floor) | reverse[] | "\(.[0].total | floor) and up: \(length)"),
  "flagged as undefined behaviour: \($slips | map(select(flagged)) | length)",
  "below 11: \($low | map("\(.student) \(.total)") | join(", "))",
  ($right | map(select(.total < .max_total or flagged)) | fail_if_any("right, but marked down or flagged")),
  ($slips | map(select(.total == .max_total and (flagged | not))) | fail_if_any("not noticed")),
  ($slips | map(select(strays and (flagged or .total == 0))) | "undefined behaviour that spoils another level: \(names)"),
  ($slips | map(select(strays and (flagged or .total == 0 | not))) | fail_if_any("charged at another level")),
  ($low | select(length * 10 > ($slips | length)) | fail_if_any("over a tenth are below 11"))
