older_note:
  kept: "I had “{text}” before, so I have kept it. It can be deleted in the panel."
