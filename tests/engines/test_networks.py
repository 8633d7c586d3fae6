"""Every network deploys alike, and the published layers and losses are what they claim to be."""

import numpy as np
import onnx
import pytest
import torch
from torchvision.models.detection.image_list import ImageList

from calibration.errors import UserError
from engines.backends.backend import packed_planes
from engines.backends.choice import BackendChoice
from engines.backends.frame_graph import frame_to_planes, frame_to_scores
from engines.backends.tensorrt_compiler import load_tensorrt
from engines.boxes import Boxes, overlaps
from engines.model import Model
from engines.model_folder import NETWORK, SECOND_STAGE, open_model_folder
from engines.networks.began import Began
from engines.networks.bilateral import CrissCross, gated
from engines.networks.pretrained import DUAL_PATH_BACKBONE
from engines.networks.unet import DoConv
from engines.training import published_losses as losses
from engines.training.building import published_loss
from engines.training.methods import DUAL_PATH_RCNN, METHODS, PUBLISHED_SEGMENTERS, SWIFT
from tests.engines.test_frame_graph import run_graph
from tests.engines.untrained import NETWORKS, texture, untrained, write_untrained


def in_torch(network, planes):
    with torch.no_grad():
        outputs = network(torch.tensor(planes))
    return [batch[0].numpy() for batch in (outputs if type(outputs) is tuple else [outputs])]


@pytest.mark.parametrize("name", NETWORKS)
def test_every_network_agrees_with_torch_on_openvino_and_compiles_with_tensorrt(name, tmp_path):
    network, plan = write_untrained(name, tmp_path / name)
    folder = open_model_folder(tmp_path / name)
    model = Model(folder, BackendChoice.OPENVINO)
    size = (plan.tile_px,) * 2 if plan.tile_px else (96, 160)
    image = texture(*size, seed=5)
    expected = in_torch(network, packed_planes(image, plan.preprocessing))
    for right, ours in zip(expected, model.run(image), strict=True):
        assert right.std(axis=(1, 2)).max() > 0.02
        # Export rounds the first layer of `swift` as int8 will.
        np.testing.assert_allclose(ours, right, atol=(0.1 if name == SWIFT else 0.01) * right.std())
    # The graph that TensorRT gets, whose planes may be a grey level off.
    graph = frame_to_scores(onnx.load_from_string(folder.read(NETWORK)), plan.deployed, *size)
    [planes] = run_graph(frame_to_planes(plan.deployed, *size), image)
    for right, [ours] in zip(in_torch(network, planes), run_graph(graph, image), strict=True):
        assert np.abs(ours - right).mean() < 0.05 * right.std()
    assert model.find(texture(50, 333)).mask().shape == (50, 333)
    if name == DUAL_PATH_RCNN:
        (folder.path / SECOND_STAGE).write_bytes(folder.read(SECOND_STAGE)[:-900])
        with pytest.raises(UserError, match=f"{SECOND_STAGE}: damaged"):
            Model(folder)
    pytest.importorskip("tensorrt_rtx")
    assert len(load_tensorrt().build(folder, *size)) > 1000


@pytest.mark.parametrize("name", [*PUBLISHED_SEGMENTERS, DUAL_PATH_RCNN])
def test_every_weight_learns_and_every_switch_changes_the_loss(name):
    def loss_without(*parts):
        network, plan = untrained(name, without=parts)
        planes = np.concatenate(
            [packed_planes(texture(64, 64, n), plan.preprocessing) for n in (0, 1)]
        )
        if plan.boxes:
            labels = [Boxes.of([(8, 10, 50, 40)], [2]), Boxes.of()]
            loss = network.train()(torch.from_numpy(planes), (labels, 64))
        else:
            labels = torch.zeros(2, 16, 16, dtype=torch.uint8)
            labels[0, 4:8, 2:9] = 2
            sampler = type("Sampler", (), {"remember": staticmethod(len)})
            scores = network.train()(torch.from_numpy(planes))
            loss = published_loss(plan)(sampler, scores, labels, torch.ones(2))
        loss.backward()
        assert all(weight.grad.isfinite().all() for weight in network.parameters())
        return loss.item()

    switches = [part for part in METHODS[name].parts if part != "augmentation"]
    assert len({loss_without(), *map(loss_without, switches)}) == 1 + len(switches)


@pytest.mark.parametrize(
    ("name", "layers"),
    [
        ("att-do-unet", {"cbam": "Cbam", "do-conv": "DoConv"}),
        ("bilateral", {"context-block": "_ContextGuided", "attention": "CrissCross"}),
    ],
)
def test_a_switch_takes_out_its_own_layers_and_leaves_the_others(name, layers):
    for part, layer in layers.items():
        kinds = {type(module).__name__ for module in untrained(name, without=(part,))[0].modules()}
        assert set(layers.values()) - kinds == {layer}


def test_the_detector_builds_on_its_default_backbone():
    network, plan = untrained(DUAL_PATH_RCNN, DUAL_PATH_BACKBONE)
    levels = in_torch(network, packed_planes(texture(64, 96), plan.preprocessing))
    assert [level.shape[1:] for level in levels] == [(8, 12), (4, 6), (2, 3)]


def test_each_of_the_began_losses_teaches_only_its_own_network():
    torch.manual_seed(0)
    began = Began(3, 1, 4).eval()
    began.balance.fill_(0.5)
    sketches, real, weights = (torch.rand(2, planes, 16, 16) for planes in (6, 3, 1))
    made = began.generate(sketches)
    of_real, of_made = began.strangeness(real).mean(), began.strangeness(made).mean()
    l1 = ((made - real).abs().mean(1, keepdim=True) * weights).sum() / 2
    own = {began.discriminator: of_real - 0.5 * of_made, began.generator: of_made + 0.1 * l1}
    began(sketches, real, weights).backward()
    for network, loss in own.items():
        [expected] = torch.autograd.grad(loss, network.head.weight, retain_graph=True)
        torch.testing.assert_close(network.head.weight.grad, expected)
    assert began.balance.item() == pytest.approx(0.5 + 0.001 * (of_real - of_made).item())


def test_folding_a_do_conv_is_exact():
    torch.manual_seed(0)
    layer, image = DoConv(3, 5), torch.randn(2, 3, 9, 11)
    torch.nn.init.normal_(layer.depthwise)
    # The definition: a depthwise convolution of each patch, then an ordinary one.
    patches = torch.nn.functional.unfold(image, 3, padding=1).view(2, 3, 9, 9, 11)
    inner = torch.einsum("ims,bimyx->bisyx", layer.depthwise + torch.eye(9), patches)
    before = layer(image)
    torch.testing.assert_close(
        before, torch.einsum("ois,bisyx->boyx", layer.weight.flatten(2), inner), atol=1e-4, rtol=0
    )
    layer.fold()
    assert [weight.shape for weight in layer.parameters()] == [(5, 3, 3, 3)]
    assert torch.equal(layer(image), before)


def test_criss_cross_attention_equals_a_plain_loop():
    torch.manual_seed(0)
    layer, features = CrissCross(16), 3 * torch.randn(1, 16, 4, 6)
    torch.nn.init.constant_(layer.gain, 0.7)
    query, key, value = (part(features)[0] for part in (layer.query, layer.key, layer.value))
    expected = features.clone()
    for y, x in np.ndindex(4, 6):
        cross = [(v, u) for v, u in np.ndindex(4, 6) if v == y or u == x]
        weights = torch.stack([query[:, y, x] @ key[:, v, u] for v, u in cross]).softmax(0)
        for weight, (v, u) in zip(weights, cross, strict=True):
            expected[0, :, y, x] += 0.7 * weight * value[:, v, u]
    torch.testing.assert_close(layer(features), expected)


def test_a_sure_spatial_branch_shuts_the_semantic_one_out():
    joined = gated(torch.tensor([20.0, -20.0, -20.0]), torch.tensor([30.0, 30.0, -30.0]))
    assert joined.tolist() == pytest.approx([40, 10, -20], abs=1e-4)


def chances_of(labels):
    return torch.nn.functional.one_hot(labels, 3).permute(0, 3, 1, 2).float()


def test_lovasz_softmax_of_certain_answers_is_one_less_their_mean_iou():
    truth, found = torch.randint(3, (2, 2, 7, 9), generator=torch.Generator().manual_seed(0))
    ious = [
        ((truth == n) & (found == n)).sum() / ((truth == n) | (found == n)).sum() for n in range(3)
    ]
    assert losses.lovasz_softmax(chances_of(found), truth) == pytest.approx(1 - np.mean(ious))


def test_size_adaptive_dice_minds_a_small_miss_more_than_a_large_and_plain_dice_less():
    truth = torch.zeros(2, 100, 100, dtype=torch.long)
    truth[0, :6, :6] = truth[1, :30, :30] = 1
    misses = [chances_of(truth * torch.tensor(kept)[:, None, None]) for kept in ((0, 1), (1, 0))]
    small, large = (losses.size_adaptive_dice(chances, truth) for chances in misses)
    assert small > large > losses.size_adaptive_dice(chances_of(truth), truth) == 0
    assert 10 * losses.plain_dice(misses[0], truth) < losses.plain_dice(misses[1], truth)


@torch.no_grad()
def test_the_second_stage_in_numpy_equals_torchvisions():
    network, plan = untrained(DUAL_PATH_RCNN)
    size = (250, 300)
    planes = packed_planes(texture(*size), plan.preprocessing)
    stage, outputs = network.second_stage(), in_torch(network, planes)
    seen = network.unpacking(torch.from_numpy(planes))
    features = dict(zip(("8", "16", "32"), network.neck(network.backbone(seen)), strict=True))
    network.rpn._pre_nms_top_n["testing"], network.rpn._post_nms_top_n["testing"] = 200, 100
    [theirs], _ = network.rpn(ImageList(seen, [size]), features)
    ours = stage.proposals(outputs, *size)
    assert len(ours) == len(theirs) == 100
    assert overlaps(ours, theirs.numpy()).max(axis=1).min() > 0.999

    regions = torch.tensor([(0, 0, 300, 250), (100, 30, 220, 160), (297, 249, 300, 250.0)])
    regions, heads = torch.cat([regions, theirs]), network.regions
    pooled = heads.box_roi_pool(features, [regions], [size])
    logits, steps = heads.box_predictor(heads.box_head(pooled))
    log_odds, corners = stage.judge(outputs, regions.numpy())
    np.testing.assert_allclose(log_odds, logits.softmax(1).logit()[:, 1:], atol=1e-3)
    np.testing.assert_allclose(corners, heads.box_coder.decode(steps, [regions])[:, 1:], atol=0.02)
