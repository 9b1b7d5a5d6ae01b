"""The match review: winning chances, luck and judgement. `report.review` puts them together."""
