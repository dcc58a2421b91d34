name: Something does not work
description: On a handheld, in the browser or in the terminal.
body:
  - type: textarea
    id: what
    attributes:
      label: What did you do, and what happened?
      description: A photo of the LEDs or of the wiring helps, and so does a replay.
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: The doctor's report
      description: Plug the handheld in, and run `npm run doctor`, or press "Make a report" on the install page. It changes nothing on the board.
      render: text
