"""Drives KiCad 6.

make BOARD          writes the board that is described as JSON on standard input
plot BOARD FOLDER   writes its Gerbers and drill files
check BOARD         prints its pads, and what the design rule check finds, as JSON
"""
import json
import math
import os
import re
import sys
import tempfile

import pcbnew
from pcbnew import FromMM as mm

# KiCad's y runs down from the corner of the sheet. Ours runs up from the middle of the board's bottom edge.
ORIGIN = (150, 130)
COPPER = {"top": pcbnew.F_Cu, "bottom": pcbnew.B_Cu}
SILKSCREEN = {"front": pcbnew.F_SilkS, "back": pcbnew.B_SilkS}
PLOTTED = ["F.Cu", "B.Cu", "F.Mask", "B.Mask", "F.SilkS", "B.SilkS", "Edge.Cuts"]


def point(place):
    return pcbnew.wxPoint(mm(ORIGIN[0] + place["x"]), mm(ORIGIN[1] - place["y"]))


def set_rules(board):
    """These are within the cheapest offer of the usual board houses, which is 0.15 mm for tracks and gaps."""
    rules = board.GetDesignSettings()
    rules.m_MinClearance = rules.m_TrackMinWidth = mm(0.16)
    rules.m_MinThroughDrill = rules.m_HoleClearance = mm(0.3)
    rules.m_CopperEdgeClearance = rules.m_HoleToHoleMin = mm(0.5)
    # Curves are drawn with few corners, which keeps the files small.
    rules.m_MaxError = mm(0.02)
    rules.m_ViasMinAnnularWidth = mm(0.15)
    rules.GetNetClasses().GetDefault().SetClearance(mm(0.16))


def add_outline(board, corners, layer):
    for start, end in zip(corners, corners[1:] + corners[:1]):
        line = pcbnew.PCB_SHAPE(board)
        line.SetStart(point(start))
        line.SetEnd(point(end))
        line.SetWidth(mm(0.15))
        line.SetLayer(layer)
        board.Add(line)


def edge_of(plan):
    radius, half = plan["corner"], plan["width"] / 2
    centres = [(half - radius, radius), (half - 2, plan["length"] - 2), (2 - half, plan["length"] - 2), (radius - half, radius)]
    return [
        {"x": x + r * math.cos(angle), "y": y + r * math.sin(angle)}
        for quarter, ((x, y), r) in enumerate(zip(centres, [radius, 2, 2, radius]))
        for angle in (math.pi / 2 * (quarter - 1 + step / 8) for step in range(9))
    ]


def add_label(board, label, side, height):
    text = pcbnew.PCB_TEXT(board)
    text.SetText(label["text"])
    text.SetPosition(point(label))
    text.SetTextSize(pcbnew.wxSize(mm(height), mm(height)))
    text.SetTextThickness(mm(0.15))
    text.SetTextAngle(900 if label["isUpright"] else 0)
    text.SetLayer(SILKSCREEN[side])
    text.SetMirrored(side == "back")
    board.Add(text)


def add_part(board, part, nets):
    footprint = pcbnew.FOOTPRINT(board)
    footprint.SetReference(part["reference"])
    footprint.SetValue(part["name"])
    footprint.Reference().SetVisible(False)
    footprint.Value().SetVisible(False)
    footprint.SetLayer(pcbnew.F_Cu if part["side"] == "front" else pcbnew.B_Cu)
    footprint.SetPosition(point(part))
    for hole in part["pads"]:
        pad = pcbnew.PAD(footprint)
        is_plated = "name" in hole
        pad.SetNumber(hole.get("name", ""))
        pad.SetAttribute(pcbnew.PAD_ATTRIB_PTH if is_plated else pcbnew.PAD_ATTRIB_NPTH)
        pad.SetLayerSet(pad.PTHMask() if is_plated else pad.UnplatedHoleMask())
        pad.SetShape(pcbnew.PAD_SHAPE_CIRCLE)
        pad.SetSize(pcbnew.wxSize(mm(hole["copper"]), mm(hole["copper"])))
        pad.SetDrillSize(pcbnew.wxSize(mm(hole["drill"]), mm(hole["drill"])))
        pad.SetPosition(point(hole))
        pad.SetPos0(point(hole) - point(part))
        if "net" in hole:
            pad.SetNet(nets[hole["net"]])
        footprint.Add(pad)
    board.Add(footprint)


def add_trace(board, route, net):
    # Where a trace changes sides through a pad, the pad itself joins the two.
    route = [step for step in route if step["route_type"] != "through_obstacle"]
    for start, end in zip(route, route[1:]):
        wire = start if start["route_type"] == "wire" else end
        if point(start) != point(end):
            track = pcbnew.PCB_TRACK(board)
            track.SetStart(point(start))
            track.SetEnd(point(end))
            track.SetWidth(mm(wire["width"]))
            track.SetLayer(COPPER[wire["layer"]])
            track.SetNet(net)
            board.Add(track)
    for step in route:
        if step["route_type"] == "via":
            via = pcbnew.PCB_VIA(board)
            via.SetPosition(point(step))
            via.SetWidth(mm(0.7))
            via.SetDrill(mm(0.35))
            via.SetNet(net)
            board.Add(via)


def add_ground_plane(board, corners, layer, net):
    zone = pcbnew.ZONE(board)
    zone.SetLayer(layer)
    zone.SetNet(net)
    zone.SetLocalClearance(mm(0.25))
    zone.SetMinThickness(mm(0.2))
    zone.Outline().NewOutline()
    for corner in corners:
        zone.Outline().Append(*point(corner))
    board.Add(zone)


def make(path):
    plan = json.load(sys.stdin)
    with tempfile.TemporaryDirectory() as folder:
        # KiCad also writes files of its own settings beside a board.
        draft = os.path.join(folder, "draft.kicad_pcb")
        board = pcbnew.NewBoard(draft)
        set_rules(board)
        names = sorted({pad["net"] for part in plan["parts"] for pad in part["pads"] if "net" in pad})
        nets = {name: pcbnew.NETINFO_ITEM(board, name) for name in names}
        for net in nets.values():
            board.Add(net)
        add_outline(board, edge_of(plan), pcbnew.Edge_Cuts)
        for part in plan["parts"]:
            add_part(board, part, nets)
            add_outline(board, part["outline"], SILKSCREEN[part["side"]])
            for label in part["labels"]:
                add_label(board, label, part["side"], plan["letterHeight"])
        for trace in plan["traces"]:
            add_trace(board, trace["route"], nets[trace["connection_name"]])
        for layer in COPPER.values():
            add_ground_plane(board, edge_of(plan), layer, nets["GND"])
        board.Save(draft)
        board = pcbnew.LoadBoard(draft)
        pcbnew.ZONE_FILLER(board).Fill(board.Zones())
        board.Save(draft)
        # The project file holds the design rules.
        for ending in [".kicad_pcb", ".kicad_pro"]:
            with open(os.path.join(folder, "draft" + ending)) as source, open(os.path.splitext(path)[0] + ending, "w") as copy:
                copy.write(source.read().replace("draft.", "brickfall."))


def plot(path, folder):
    board = pcbnew.LoadBoard(path)
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(folder)
    options.SetUseGerberProtelExtensions(True)
    options.SetSubtractMaskFromSilk(True)
    options.SetDrillMarksType(options.NO_DRILL_SHAPE)
    for name in PLOTTED:
        plotter.SetLayer(board.GetLayerID(name))
        plotter.OpenPlotfile(name.replace(".", "_"), pcbnew.PLOT_FORMAT_GERBER, name)
        plotter.PlotLayer()
    plotter.ClosePlot()
    drills = pcbnew.EXCELLON_WRITER(board)
    drills.SetFormat(True)
    drills.CreateDrillandMapFilesSet(folder, True, False)


def check(path):
    board = pcbnew.LoadBoard(path)
    set_rules(board)
    with tempfile.TemporaryDirectory() as folder:
        report_path = os.path.join(folder, "report")
        pcbnew.WriteDRCReport(board, report_path, pcbnew.EDA_UNITS_MILLIMETRES, True)
        with open(report_path) as report:
            findings = re.findall(r"^\[.*(?:\n    .*)*", report.read(), re.MULTILINE)
    pads = [
        [pad.GetParent().GetValue(), pad.GetNumber(), pad.GetNetname(),
         pcbnew.ToMM(pad.GetPosition().x) - ORIGIN[0], ORIGIN[1] - pcbnew.ToMM(pad.GetPosition().y)]
        for pad in board.GetPads()
    ]
    json.dump({"pads": pads, "faults": [each for each in findings if "Severity: error" in each]}, sys.stdout)


{"make": make, "plot": plot, "check": check}[sys.argv[1]](*sys.argv[2:])
