older_note:
  kept: "Jeg havde “{text}” i forvejen, så det bliver. Det kan slettes i panelet."
