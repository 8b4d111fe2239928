older_note:
  kept: "„{text}“ wusste ich schon vorher, deshalb bleibt es. Im Panel lässt es sich löschen."
